#include "compiler/frontend/name_index.h"

#include <algorithm>
#include <iterator>
#include <map>

namespace qsc::frontend {
namespace {

std::uint32_t startOf(const Mention& mention) { return mention.range.begin; }

}  // namespace

NameIndex::NameIndex(std::vector<std::pair<Symbol, Mention>> found) {
  std::ranges::stable_sort(found, {}, [](const auto& each) { return startOf(each.second); });
  std::map<Symbol, std::uint32_t> ids;
  for (auto& [symbol, mention] : found) {
    if (!mentions_.empty() && startOf(mentions_.back()) == startOf(mention)) continue;
    const auto [entry, fresh] = ids.try_emplace(symbol, symbols_.size());
    if (fresh) symbols_.push_back(std::move(symbol));
    mention.symbol = entry->second;
    mentions_.push_back(mention);
  }
}

std::vector<Mention> NameIndex::mentionsOf(std::uint32_t symbol) const {
  std::vector<Mention> found;
  std::ranges::copy_if(mentions_, std::back_inserter(found),
                       [&](const Mention& each) { return each.symbol == symbol; });
  return found;
}

const Mention* NameIndex::at(std::uint32_t offset) const {
  const auto after = std::ranges::upper_bound(mentions_, offset, {}, startOf);
  return after != mentions_.begin() && offset <= after[-1].range.end ? &after[-1] : nullptr;
}

}  // namespace qsc::frontend
