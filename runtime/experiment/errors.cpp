#include "runtime/experiment/errors.h"

#include <algorithm>
#include <numeric>
#include <utility>

namespace qsc::experiment {
namespace {

std::size_t editDistance(std::string_view from, std::string_view to) {
  std::vector<std::size_t> row(to.size() + 1);
  std::iota(row.begin(), row.end(), 0);
  for (const char letter : from) {
    std::size_t diagonal = row[0]++;
    for (std::size_t i = 1; i < row.size(); ++i) {
      const std::size_t replaced = diagonal + (letter == to[i - 1] ? 0 : 1);
      diagonal = std::exchange(row[i], std::min({replaced, row[i] + 1, row[i - 1] + 1}));
    }
  }
  return row.back();
}

}  // namespace

std::string upperCase(std::string_view text) {
  std::string upper(text);
  for (char& c : upper) {
    if (c >= 'a' && c <= 'z') c = static_cast<char>(c - 'a' + 'A');
  }
  return upper;
}

std::string didYouMean(std::string_view given, const std::vector<std::string>& candidates) {
  const std::string wanted = upperCase(given);
  std::size_t least = std::max<std::size_t>(2, given.size() / 3) + 1;
  std::string hint;
  for (const std::string& candidate : candidates) {
    if (wanted.size() > candidate.size() + least) continue;
    const std::size_t distance = editDistance(wanted, upperCase(candidate));
    if (distance < least) {
      least = distance;
      hint = "; did you mean `" + candidate + "`?";
    }
  }
  return hint;
}

}  // namespace qsc::experiment
