#pragma once

#include <chrono>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "compiler/compare/compare.h"
#include "compiler/compare/own_report.h"
#include "compiler/compare/samples.h"

namespace qsc::compare {

/// Runs the compiled model: once as the original program would, then with seeds 1, 2, 3... Throws Failure.
class ModelRuns {
 public:
  /// Makes the run with no seed. If `nthMayBeOnly`, a model with one report gives that, whatever the request's `nth`.
  ModelRuns(const Request& request, bool nthMayBeOnly);

  /// Adds replications until there are `wanted`, or time or memory for them runs out.
  void replicate(std::size_t wanted);

  /// Nothing if that run stopped with an error.
  [[nodiscard]] const std::optional<OwnReport>& original() const { return original_; }
  [[nodiscard]] const std::string& originalError() const { return originalError_; }
  /// The original run, or else the first replication.
  [[nodiscard]] const OwnReport& example();

  [[nodiscard]] const Samples& samples() const { return samples_; }
  [[nodiscard]] std::size_t stopped() const { return stopped_; }
  [[nodiscard]] std::size_t reportsPerRun() const { return reportsPerRun_; }

 private:
  using Clock = std::chrono::steady_clock;

  struct Run {
    std::optional<OwnReport> report;
    std::size_t reports = 0;
    std::string error;
  };

  [[nodiscard]] Run runOnce(std::optional<std::uint64_t> seed, double timeLimit) const;
  [[nodiscard]] std::vector<Run> runBatch(std::size_t size);
  [[nodiscard]] bool mayContinue() const;

  const Request& request_;
  bool nthMayBeOnly_;
  Clock::time_point began_ = Clock::now();
  double originalSeconds_ = 0;
  std::optional<OwnReport> original_;
  std::optional<OwnReport> firstReplication_;
  std::string originalError_;
  std::size_t reportsPerRun_ = 0;
  Samples samples_;
  std::size_t stopped_ = 0;
  std::string lastError_;
};

}  // namespace qsc::compare
