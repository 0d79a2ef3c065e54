#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "runtime/experiment/plan.h"
#include "runtime/report/figures.h"
#include "runtime/stats/moments.h"

namespace qsc::experiment {

struct ScenarioFindings {
  Scenario scenario;
  std::int64_t replications = 0;  ///< Those that finished.
  std::int64_t failed = 0;
  std::int64_t pairs = 0;                   ///< Replications that finished both here and in the baseline.
  std::vector<stats::Moments> metrics;      ///< By figure.
  std::vector<stats::Moments> differences;  ///< This scenario less its baseline, by figure; empty without one.
};

struct Failure {
  std::size_t scenario = 0;
  std::int64_t replication = 0;
  std::string error;
};

/// What an experiment found, as plain data.
struct Findings {
  Plan plan;
  std::optional<Warmup> warmup;  ///< Where pilot runs chose it.
  std::vector<report::Figure> figures;
  std::vector<ScenarioFindings> scenarios;
  std::int64_t failed = 0;
  std::vector<Failure> failures;  ///< The first few.
  std::optional<Failure> doubt;   ///< The warnings of the first replication that had any.
  bool precisionReached = false;
  std::string shortfall;  ///< Why replications are missing, in whole lines; empty if none is.

  /// The index of the figure with this path, in any case. Throws UsageError if there is none.
  [[nodiscard]] std::size_t figureAt(std::string_view path) const;

  /// The exact steady-state value, if it is known and the experiment leaves the model's EQUs alone.
  [[nodiscard]] std::optional<double> theory(const report::Figure& figure) const;

  /// The options that run this replication alone.
  [[nodiscard]] std::string rerunOptions(const Failure& failure) const;

  /// Like "100 replications of each of 3 scenarios, native generator, seed 7".
  [[nodiscard]] std::string summary() const;

  /// What pilot runs chose and what precision was reached, in whole lines.
  [[nodiscard]] std::string notes() const;

  /// What a reader must know before trusting the figures, in whole lines.
  [[nodiscard]] std::string warnings() const;
};

/// Whether people would look for it: not a block's counts, nor what happened to be so at the last instant.
[[nodiscard]] bool isMainFigure(const report::Figure& figure);

/// In whole lines; each is empty when there is nothing to say.
[[nodiscard]] std::string warmupNote(const Plan& plan, const Warmup& warmup);
[[nodiscard]] std::string warmupWarning(const Plan& plan, const Warmup& warmup);

/// The first few items, and how many more there are of `total`.
[[nodiscard]] std::string shortList(const std::vector<std::string>& items, std::int64_t total);

}  // namespace qsc::experiment
