#include "compiler/diagnostics/render.h"

#include <algorithm>
#include <set>
#include <tuple>
#include <vector>

#include "support/unicode.h"

namespace qsc {
namespace {

constexpr std::size_t mostMessages = 100;
constexpr std::size_t longestExcerpt = 160;
constexpr std::size_t charactersBeforeCaret = 60;
constexpr std::size_t longestText = 600;
constexpr std::size_t tabStop = 8;
constexpr std::string_view ellipsis = "...";

/// Appends the character in a form that cannot steer a terminal, and returns the columns that it takes.
std::size_t show(std::string& out, char32_t character) {
  const int width = unicode::width(character);
  unicode::append(out, width < 0 ? unicode::replacement : character);
  return width < 0 ? 1 : width;
}

std::string printable(std::string_view text) {
  std::string out;
  std::size_t at = 0;
  for (std::size_t count = 0; at < text.size() && count < longestText; ++count) {
    const char32_t character = unicode::next(text, at);
    show(out, character == '\t' || character == '\n' ? U' ' : character);
  }
  if (at < text.size()) out += ellipsis;
  return out;
}

struct Excerpt {
  std::string text;
  std::string marker;
};

/// The part of the line around the character numbered `caret`, from 0, with `marked` bytes underlined.
Excerpt excerpt(std::string_view line, std::size_t caret, std::size_t marked) {
  const bool clipsStart = unicode::length(line) > longestExcerpt && caret > charactersBeforeCaret;
  const std::size_t first = clipsStart ? caret - charactersBeforeCaret : 0;
  std::size_t at = 0;
  for (std::size_t skipped = 0; skipped < first; ++skipped) unicode::next(line, at);

  std::string text(clipsStart ? ellipsis : "");
  std::size_t column = text.size();
  std::size_t indent = column;
  std::size_t markEnd = 0;
  std::size_t underlined = 0;
  for (std::size_t index = first; at < line.size() && index < first + longestExcerpt; ++index) {
    if (index == caret) markEnd = at + marked;
    const bool isMarked = at < markEnd;
    const char32_t character = unicode::next(line, at);
    std::size_t width = tabStop - column % tabStop;
    if (character == '\t') {
      text.append(width, ' ');
    } else {
      width = show(text, character);
    }
    column += width;
    if (index < caret) indent = column;
    if (isMarked) underlined += width;
  }
  if (at < line.size()) text += ellipsis;
  text.erase(text.find_last_not_of(' ') + 1);
  return {text, std::string(indent, ' ') + '^' + std::string(std::max<std::size_t>(underlined, 1) - 1, '~')};
}

std::string renderOne(const Diagnostic& diagnostic, const SourceSet& sources) {
  const Position position = sources.position(diagnostic.range);
  const Excerpt shown = excerpt(sources.line(position), position.column - 1, sources.text(diagnostic.range).size());
  const std::string number = fmt::format("{:5}", position.line);
  return fmt::format("{}:{}:{}: {}: {} [{}]\n{} |{}{}\n{:{}} | {}{}{}\n",
                     printable(sources.files()[position.file].name), position.line, position.column,
                     nameOf(diagnostic.severity), printable(diagnostic.text), diagnostic.id, number,
                     shown.text.empty() ? "" : " ", shown.text, "", number.size(), shown.marker,
                     diagnostic.hint.empty() ? "" : " ", printable(diagnostic.hint));
}

}  // namespace

std::string_view nameOf(Severity severity) {
  if (severity == Severity::Error) return "error";
  return severity == Severity::Warning ? "warning" : "note";
}

std::vector<const Diagnostic*> inSourceOrder(const Diagnostics& diagnostics) {
  std::set<std::tuple<std::uint32_t, Text, Text, Text>> seen;
  std::vector<const Diagnostic*> distinct;
  for (const Diagnostic& each : diagnostics.all()) {
    if (seen.emplace(each.range.begin, each.id, each.text, each.hint).second) distinct.push_back(&each);
  }
  std::ranges::stable_sort(distinct, {}, [](const Diagnostic* each) { return each->range.begin; });
  return distinct;
}

std::string render(const Diagnostics& diagnostics, const SourceSet& sources) {
  const std::vector<const Diagnostic*> all = inSourceOrder(diagnostics);
  const auto isWarning = [](const Diagnostic* each) { return each->severity == Severity::Warning; };
  std::size_t othersLeft = std::min(mostMessages, all.size() - std::ranges::count_if(all, isWarning));
  std::size_t warningsLeft = mostMessages - othersLeft;

  std::string out;
  for (const Diagnostic* each : all) {
    std::size_t& left = isWarning(each) ? warningsLeft : othersLeft;
    if (left == 0) continue;
    --left;
    out += renderOne(*each, sources);
  }
  const std::size_t hidden = all.size() - std::min(all.size(), mostMessages);
  if (hidden > 0) out += fmt::format("{} more {} not shown\n", hidden, hidden == 1 ? "message is" : "messages are");
  return out;
}

}  // namespace qsc
