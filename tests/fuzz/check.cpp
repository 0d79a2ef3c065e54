#include "tests/fuzz/check.h"

#include <stdexcept>

#include "compiler/diagnostics/render.h"
#include "compiler/frontend/analyse.h"
#include "compiler/plan/plan.h"
#include "compiler/sequential/network.h"
#include "tests/fuzz/input.h"

namespace qsc::fuzz {

void check(const std::string& name, std::string_view input, std::optional<syntax::Dialect> dialect) {
  source::MemoryFiles files;
  const std::vector<std::string_view> parts = filesIn(input);
  for (std::size_t index = 0; index < parts.size(); ++index)
    files.write(index == 0 ? name : std::to_string(index) + ".inc", std::string(parts[index]));

  const frontend::Analysis found = frontend::analyse(files, {name, {.dialect = dialect}});
  if (found.isSound()) {
    std::ignore = theory::describe(found.prediction);
    const plan::Plan plan = plan::makePlan(*found.model, abi::Engine::Event, 1);
    if (found.dialect == syntax::Dialect::World) std::ignore = sequential::findNetwork(*found.survey, plan.traits);
  }
  std::uint32_t done = 0;
  for (const syntax::Lexeme& token : found.tokens) {
    if (token.range.begin < done || found.sources.text(token.range).empty())
      throw std::logic_error("a misplaced token");
    done = token.range.end;
  }
  std::ignore = render(found.diagnostics, found.sources);
}

}  // namespace qsc::fuzz
