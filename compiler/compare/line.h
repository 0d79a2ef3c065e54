#pragma once

#include <cstddef>
#include <functional>
#include <initializer_list>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "compiler/compare/published.h"

namespace qsc::compare {

using Words = std::span<const std::string_view>;

/// A line of a report, in upper case, with a plain blank for each kind of space, control character and table rule.
struct Line {
  std::size_t number = 0;
  std::string_view text;
  std::vector<std::string_view> words;

  /// Whether the line begins with these words, which single blanks separate.
  [[nodiscard]] bool startsWith(std::string_view phrase) const;
  /// Tells a damaged row from prose.
  [[nodiscard]] bool isMostlyNumbers() const;
};

/// Visits the lines of UTF-8 text that hold more than blanks and rules.
void forEachLine(std::string_view text, const std::function<void(const Line&)>& visit);

[[nodiscard]] std::vector<std::string_view> splitWords(std::string_view text);
[[nodiscard]] std::optional<std::size_t> parseCount(std::string_view word);

/// Adds a figure for each field, unless the words are not as many numbers. A field named "-" is passed over.
bool addFigures(PublishedReport& report, const std::string& entity, Words fields, Words words);

void warnOfUnreadRow(PublishedReport& report, const Line& line);

}  // namespace qsc::compare
