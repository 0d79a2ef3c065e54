#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace qsc::diagram {

/// Writes Graphviz's language, one statement to a line. Identifiers and styles are the program's own, and go in as they
/// are. Labels may come from the model, and are always shown as plain text.
class DotWriter {
 public:
  /// The lines of a label. Empty ones are left out, and long ones are cut short.
  using Label = std::vector<std::string>;

  void open(std::string_view heading);
  void close();
  void statement(std::string_view text);
  void caption(const Label& label);
  void node(std::string_view id, const Label& label, std::string_view style);
  void edge(std::string_view from, std::string_view to, std::string_view label, std::string_view style);
  /// Puts a remark beside a node.
  void note(std::string_view beside, const Label& label);

  [[nodiscard]] const std::string& text() const { return text_; }

 private:
  std::string text_;
  std::size_t depth_ = 0;
};

}  // namespace qsc::diagram
