#include "tests/unit/syntax/parsed.h"

#include "tests/unit/syntax/outline.h"

namespace qsc::syntax {

Parsed::Parsed(const std::string& text, std::optional<Dialect> dialect)
    : program(parseText("model.q", text, {dialect}, sources, diagnostics)), tree(outline(program)) {
  for (const Diagnostic& each : diagnostics.all()) {
    messages += fmt::format("{}{}[{}]", messages.empty() ? "" : " ", each.id, sources.text(each.range));
    hints += each.hint;
  }
}

std::string repeated(const std::string& text, std::size_t times) {
  std::string all;
  while (times-- > 0) all += text;
  return all;
}

}  // namespace qsc::syntax
