#include "tests/unit/syntax/parsed.h"

#include "tests/unit/syntax/outline.h"

namespace qsc::syntax {

source::MemoryFiles filesWith(const std::string& model) {
  source::MemoryFiles files;
  files.write("model.q", model);
  return files;
}

Parsed::Parsed(const std::string& text, std::optional<Dialect> dialect) : Parsed(filesWith(text), dialect) {}

Parsed::Parsed(const source::FileSystem& files, std::optional<Dialect> dialect)
    : program(parse(files, "model.q", {dialect}, sources, diagnostics)), tree(outline(program)) {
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
