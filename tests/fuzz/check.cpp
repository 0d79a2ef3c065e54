#include "tests/fuzz/check.h"

#include "compiler/analysis/warnings.h"
#include "compiler/diagnostics/render.h"
#include "compiler/model/check.h"
#include "compiler/plan/plan.h"
#include "compiler/sequential/network.h"
#include "compiler/theory/theory.h"
#include "tests/fuzz/input.h"

namespace qsc::fuzz {

void check(const std::string& name, std::string_view input, std::optional<syntax::Dialect> dialect) {
  source::MemoryFiles files;
  const std::vector<std::string_view> parts = filesIn(input);
  for (std::size_t index = 0; index < parts.size(); ++index)
    files.write(index == 0 ? name : std::to_string(index) + ".inc", std::string(parts[index]));

  SourceSet sources;
  Diagnostics diagnostics;
  syntax::Program program = syntax::parse(files, name, {.dialect = dialect}, sources, diagnostics);
  const bool isWorld = program.dialect == syntax::Dialect::World;
  const model::Model model = model::check(std::move(program), sources, diagnostics);
  if (diagnostics.errorCount() == 0) {
    analysis::warn(model, sources, diagnostics);
    std::ignore = theory::describe(theory::predict(model, diagnostics));
    const plan::Plan plan = plan::makePlan(model, abi::Engine::Event, 1);
    if (isWorld) std::ignore = sequential::findNetwork(model, plan.traits);
  }
  std::ignore = render(diagnostics, sources);
}

}  // namespace qsc::fuzz
