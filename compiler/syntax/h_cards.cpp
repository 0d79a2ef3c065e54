#include "compiler/syntax/h_cards.h"

#include <algorithm>

#include "compiler/diagnostics/syntax_messages.h"
#include "compiler/syntax/bounds.h"
#include "support/unicode.h"

namespace qsc::syntax::h {
namespace {

constexpr std::uint32_t tabStop = 8;
constexpr std::size_t mostArguments = 10;

}  // namespace

Card::Card(std::string_view line, std::uint32_t offset) : text_(line) {
  origins_.reserve(line.size());
  std::uint32_t column = 0;
  for (const char byte : line) {
    if (!unicode::isContinuation(byte)) ++column;
    origins_.push_back({offset++, column});
    if (byte == '\t') column += (tabStop - column % tabStop) % tabStop;
  }
}

Range Card::range(std::size_t begin, std::size_t end) const {
  if (origins_.empty()) return {};
  if (begin >= end) {
    const std::uint32_t point = begin < origins_.size() ? origins_[begin].offset : origins_.back().offset + 1;
    return {point, point};
  }
  // Text that is partly a macro's and partly its caller's is placed where it starts.
  std::size_t last = begin;
  while (last + 1 < end && origins_[last + 1].offset == origins_[last].offset + 1) ++last;
  return {origins_[begin].offset, origins_[last].offset + 1};
}

Passage Card::passage() const {
  return {text_, [this](std::size_t begin, std::size_t end) { return range(begin, end); }};
}

void Card::append(const Card& other, std::size_t begin, std::size_t end) {
  text_.append(other.text_, begin, end - begin);
  const auto part = std::span(other.origins_).subspan(begin, end - begin);
  origins_.insert(origins_.end(), part.begin(), part.end());
}

void Card::substitute(const Card& argument, std::size_t column) {
  text_ += argument.text_;
  for (const Origin& origin : argument.origins_)
    origins_.push_back({origin.offset, static_cast<std::uint32_t>(column)});
}

std::optional<std::size_t> placeholderAt(std::string_view text, std::size_t at) {
  if (text[at] != '#' || at + 1 == text.size() || text[at + 1] < 'A' || text[at + 1] > 'z') return std::nullopt;
  const std::size_t index = unicode::upperCase(static_cast<char32_t>(text[at + 1])) - 'A';
  return index < mostArguments ? std::optional(index) : std::nullopt;
}

bool hasPlaceholder(const Card& card) {
  for (std::size_t at = 0; at < card.text().size(); ++at) {
    if (placeholderAt(card.text(), at)) return true;
  }
  return false;
}

std::optional<Card> Deck::next() {
  if (session_.abandoned()) return std::nullopt;
  while (!calls_.empty() && calls_.back().line == calls_.back().macro->body.size()) calls_.pop_back();
  if (!calls_.empty()) {
    Call& call = calls_.back();
    return expand(call.macro->body[call.line++], call);
  }
  const std::string_view text = file_.text;
  if (at_ >= text.size()) return std::nullopt;
  const std::string_view line = text.substr(at_, text.find('\n', at_) - at_);
  Card card(line, static_cast<std::uint32_t>(file_.offset + at_));
  at_ += line.size() + 1;
  return card;
}

void Deck::call(std::shared_ptr<const Macro> macro, const Name& name, std::vector<Card> arguments) {
  Diagnostics& diagnostics = session_.diagnostics();
  if (arguments.size() > mostArguments) {
    diagnostics.report(name.range, message::tooManyMacroArguments);
  } else if (std::ranges::count(calls_, macro, &Call::macro) > 0) {
    diagnostics.report(name.range, message::recursiveMacro, name.text);
  } else if (calls_.size() == deepestMacro) {
    diagnostics.report(name.range, message::nestedTooDeeply, "macros", deepestMacro);
  } else {
    arguments.resize(mostArguments);
    calls_.push_back({std::move(macro), name.range, std::move(arguments)});
  }
}

void Deck::putBack(std::vector<Card> cards, Range where) {
  std::erase_if(cards, hasPlaceholder);
  calls_.push_back({std::make_shared<const Macro>(Macro{std::move(cards)}), where});
}

std::optional<Card> Deck::expand(const Card& pattern, const Call& call) {
  const auto charge = [&](std::size_t bytes) { return session_.loader().charge(bytes, calls_.front().range); };
  const std::string& text = pattern.text();
  if (!charge(text.size() + 1)) return std::nullopt;
  Card card;
  std::size_t copied = 0;
  for (std::size_t at = text.find('#'); at != std::string::npos; at = text.find('#', at + 1)) {
    const auto index = placeholderAt(text, at);
    if (!index) continue;
    if (!charge(call.arguments[*index].text().size())) return std::nullopt;
    card.append(pattern, copied, at);
    card.substitute(call.arguments[*index], pattern.column(at));
    copied = at + 2;
  }
  card.append(pattern, copied, text.size());
  return card;
}

}  // namespace qsc::syntax::h
