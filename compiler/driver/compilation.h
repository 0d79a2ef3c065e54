#pragma once

#include <set>
#include <string>

#include "compiler/diagnostics/diagnostics.h"
#include "compiler/driver/options.h"
#include "compiler/link/link.h"
#include "compiler/plan/plan.h"
#include "compiler/sequential/network.h"
#include "compiler/theory/theory.h"

namespace qsc::driver {

/// One model on its way through the phases.
struct Compilation {
  /// Reads, checks and analyses the model. Throws if it cannot be read.
  explicit Compilation(const Options& chosen);

  [[nodiscard]] bool isSound() const { return diagnostics.errorCount() == 0; }
  /// The executable or, with `--emit-llvm`, the IR.
  [[nodiscard]] std::string build(const link::Kit& kit) const;
  [[nodiscard]] abi::Generator originalGenerator() const;

  const Options& options;
  SourceSet sources;
  Diagnostics diagnostics;
  syntax::Dialect dialect = syntax::Dialect::World;
  std::set<std::string> dataFiles;
  model::Model model;
  theory::Prediction prediction;
  plan::Plan plan;
  abi::Engine engine = abi::Engine::Event;
  bool optimise = true;
  sequential::Network network;
  std::optional<sequential::Obstacle> obstacle;  ///< To the sequential engine, if that was considered.

 private:
  void chooseEngine();
  void chooseOptimisation();
};

}  // namespace qsc::driver
