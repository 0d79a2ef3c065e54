#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "runtime/session/simulation.h"

namespace qsc::experiment {

inline constexpr std::int64_t mostReplications = 1'000'000'000;
inline constexpr std::int64_t defaultReplicationsForPrecision = 10'000'000;
inline constexpr std::size_t mostScenarios = 10'000;

struct Sweep {
  std::string name;
  std::vector<double> values;
};

/// Replicate until the half width of this figure's 95% interval is at most `target`, in every scenario.
struct Precision {
  std::string metric;
  double target = 0;
  bool relative = false;  ///< `target` is a share of the mean.
};

/// The part of an experiment that one process carries out.
struct Shard {
  std::int64_t index = 0;
  std::int64_t count = 1;
};

/// What pilot runs found.
struct Warmup {
  double time = 0;
  std::vector<std::size_t> unsettled;  ///< The scenarios that showed no steady state.
};

/// All that decides an experiment's results.
struct Plan {
  runtime::RunOptions run;
  bool autoWarmup = false;  ///< Pilot runs choose `run.warmup`.
  std::vector<Sweep> sweeps;
  std::optional<Precision> precision;
  std::int64_t replications = 0;  ///< With a precision, the most to make.
};

struct Scenario {
  std::map<std::string, double> settings;  ///< Those of `--set` and of the sweeps.
  std::optional<std::size_t> baseline;     ///< The earlier scenario that is one step away in one sweep.
};

/// Every combination of the sweeps' values, the last sweep running fastest.
[[nodiscard]] std::vector<Scenario> scenariosOf(const Plan& plan);

[[nodiscard]] std::int64_t scenarioCount(const Plan& plan);

/// A job is one replication of one scenario. Jobs are numbered from 0, with the scenario running fastest.
/// The shards take turns in a way that gives each its share of every scenario.
[[nodiscard]] inline std::int64_t shardOfJob(std::int64_t job, std::int64_t scenarios, std::int64_t shards) {
  return (job / scenarios + job % scenarios) % shards;
}

/// Like `TELLERS=3 RATE=0.5`: the swept names alone.
[[nodiscard]] std::string scenarioName(const Plan& plan, const Scenario& scenario);

[[nodiscard]] const char* generatorName(abi::Generator generator);
[[nodiscard]] const char* engineName(abi::Engine engine);

}  // namespace qsc::experiment
