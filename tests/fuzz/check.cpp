#include "tests/fuzz/check.h"

#include "compiler/analysis/warnings.h"
#include "compiler/diagnostics/render.h"
#include "compiler/model/check.h"
#include "compiler/plan/plan.h"
#include "compiler/sequential/network.h"
#include "compiler/theory/theory.h"
#include "tests/fuzz/input.h"
#include "tests/support/scratch.h"

namespace qsc::fuzz {

void check(const std::string& name, std::string_view input, std::optional<syntax::Dialect> dialect) {
  const testing::Scratch scratch;
  const std::vector<std::string_view> files = filesIn(input);
  for (std::size_t index = 1; index < files.size(); ++index)
    scratch.write(std::to_string(index) + ".inc", files[index]);

  SourceSet sources;
  Diagnostics diagnostics;
  syntax::Program program = syntax::parseText(scratch / name, std::string(files[0]),
                                              {.dialect = dialect, .confineIncludes = true}, sources, diagnostics);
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
