#include "compiler/compare/line.h"

#include <fmt/core.h>

#include <algorithm>
#include <charconv>

#include "support/unicode.h"

namespace qsc::compare {
namespace {

void appendPlain(std::string& text, char32_t character) {
  if (character == '|' || unicode::isBlank(character) || unicode::width(character) < 0) {
    text += ' ';
  } else if (character == U'\u2013' || character == U'\u2014' || character == U'\u2212') {
    text += '-';
  } else {
    unicode::append(text, unicode::upperCase(character));
  }
}

/// A wide figure can touch the one before it, as in `0.99912345.678`. World prints three decimals.
std::size_t firstFigureLength(std::string_view word) {
  const std::size_t point = word.find_first_not_of("-0123456789");
  if (point == std::string_view::npos || word[point] != '.') return word.size();
  const std::size_t next = word.find_first_not_of("0123456789", point + 1);
  return next != std::string_view::npos && word[next] == '.' && next > point + 4 ? point + 4 : word.size();
}

}  // namespace

bool Line::startsWith(std::string_view phrase) const {
  for (const std::string_view word : words) {
    if (phrase.substr(0, phrase.find(' ')) != word) return false;
    if (phrase.size() == word.size()) return true;
    phrase.remove_prefix(word.size() + 1);
  }
  return false;
}

bool Line::isMostlyNumbers() const {
  const auto numbers = std::ranges::count_if(words, [](auto word) { return parsePrinted(word).has_value(); });
  return 2 * static_cast<std::size_t>(numbers) > words.size();
}

void forEachLine(std::string_view text, const std::function<void(const Line&)>& visit) {
  std::string plain;
  for (std::size_t at = 0, number = 1; at < text.size(); ++number) {
    plain.clear();
    while (at < text.size() && text[at] != '\n' && text[at] != '\r') appendPlain(plain, unicode::next(text, at));
    at += text.substr(at).starts_with("\r\n") ? 2 : 1;
    if (plain.find_first_not_of(" -=:+") != std::string::npos) visit({number, plain, splitWords(plain)});
  }
}

std::vector<std::string_view> splitWords(std::string_view text) {
  std::vector<std::string_view> words;
  for (std::size_t at = text.find_first_not_of(' '); at < text.size(); at = text.find_first_not_of(' ', at)) {
    std::string_view word = text.substr(at, text.find(' ', at) - at);
    at += word.size();
    while (!word.empty()) {
      words.push_back(word.substr(0, firstFigureLength(word)));
      word.remove_prefix(words.back().size());
    }
  }
  return words;
}

std::optional<std::size_t> parseCount(std::string_view word) {
  std::size_t count = 0;
  const auto [end, error] = std::from_chars(word.data(), word.data() + word.size(), count);
  if (error != std::errc() || end != word.data() + word.size()) return std::nullopt;
  return count;
}

bool addFigures(PublishedReport& report, const std::string& entity, Words fields, Words words) {
  if (words.size() != fields.size() ||
      !std::ranges::all_of(words, [](auto w) { return parsePrinted(w).has_value(); })) {
    return false;
  }
  for (std::size_t i = 0; i < words.size(); ++i) {
    if (fields[i] != "-") report.figures.push_back({{entity, std::string(fields[i])}, *parsePrinted(words[i])});
  }
  return true;
}

void warnOfUnreadRow(PublishedReport& report, const Line& line) {
  constexpr std::size_t mostWarnings = 20;
  if (report.warnings.size() < mostWarnings) {
    report.warnings.push_back(
        fmt::format("line {} does not fit the columns of its section, and is left out", line.number));
  }
}

}  // namespace qsc::compare
