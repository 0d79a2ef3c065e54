#include "compiler/diagram/dot_writer.h"

#include <fmt/core.h>

#include "support/unicode.h"

namespace qsc::diagram {
namespace {

constexpr std::size_t longestLine = 56;

void appendLine(std::string& quoted, std::string_view line) {
  std::size_t shown = 0;
  bool afterBlank = false;
  for (std::size_t at = 0; at < line.size();) {
    const char32_t character = unicode::next(line, at);
    const bool blank = character == ' ' || unicode::width(character) < 0;
    if (blank && afterBlank) continue;
    afterBlank = blank;
    if (++shown == longestLine && at < line.size()) {
      quoted += "…";
      return;
    }
    if (character == '"' || character == '\\') quoted += '\\';
    unicode::append(quoted, blank ? U' ' : character);
    // Graphviz reads HTML's entities even in a plain label.
    if (character == '&') quoted += "amp;";
  }
}

std::string quote(const DotWriter::Label& label) {
  std::string quoted;
  for (const std::string& line : label) {
    if (line.empty()) continue;
    if (!quoted.empty()) quoted += "\\n";
    appendLine(quoted, line);
  }
  return '"' + quoted + '"';
}

}  // namespace

void DotWriter::open(std::string_view heading) { text_ += fmt::format("{:{}}{} {{\n", "", 2 * depth_++, heading); }

void DotWriter::close() { text_ += fmt::format("{:{}}}}\n", "", 2 * --depth_); }

void DotWriter::statement(std::string_view text) { text_ += fmt::format("{:{}}{};\n", "", 2 * depth_, text); }

void DotWriter::caption(const Label& label) { statement("label=" + quote(label)); }

void DotWriter::node(std::string_view id, const Label& label, std::string_view style) {
  statement(fmt::format("{} [label={} {}]", id, quote(label), style));
}

void DotWriter::edge(std::string_view from, std::string_view to, std::string_view label, std::string_view style) {
  // The blanks keep a label off its line.
  const std::string text = label.empty() ? "" : "label=" + quote({fmt::format(" {} ", label)}) + " ";
  statement(fmt::format("{} -> {} [{}{}]", from, to, text, style));
}

void DotWriter::note(std::string_view beside, const Label& label) {
  if (label.empty()) return;
  const std::string id = fmt::format("{}_note", beside);
  node(id, label, R"(shape=note fillcolor="#fffbe6" color="#b8ab70" fontsize=10)");
  statement(fmt::format(R"({{ rank=same; {} -> {} [style=dotted arrowhead=none color="#8a8050"] }})", beside, id));
}

}  // namespace qsc::diagram
