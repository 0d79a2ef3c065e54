#pragma once

#include <unordered_map>

#include "runtime/experiment/findings.h"
#include "runtime/experiment/sample.h"

namespace qsc::experiment {

/// Sums up samples. They come in the order of their jobs, whoever ran them, so the sums round the same way every time.
/// A figure that a sample lacks belongs to an entity that the replication never touched, and counts as zero.
class Tally {
 public:
  explicit Tally(const Plan& plan);

  /// Returns false once the plan's precision is reached, or a failure has made it meaningless.
  /// Throws UsageError if the precision's metric turns out not to exist.
  bool add(std::int64_t job, const Sample& sample);

  /// The share of the work that is done after so many jobs. With a precision, it is a forecast.
  [[nodiscard]] double shareDone(std::int64_t jobs) const;

  /// Of each scenario, so far.
  [[nodiscard]] std::size_t figureCount() const { return findings_.figures.size(); }

  [[nodiscard]] Findings finish();

 private:
  /// A scenario's latest replication, by figure.
  struct Row {
    std::int64_t replication = 0;
    std::vector<double> values;
  };

  void addValues(std::size_t scenario, std::int64_t replication, const Sample& sample);
  const std::vector<std::size_t>& columnsOf(const std::shared_ptr<const Layout>& layout);
  std::size_t columnOf(const report::Figure& figure);
  [[nodiscard]] double allowedHalfWidth(const stats::Moments& metric) const;

  Findings findings_;
  std::vector<Row> rows_;
  std::unordered_map<std::string, std::size_t> columnOfPath_;
  std::unordered_map<std::shared_ptr<const Layout>, std::vector<std::size_t>> columnsOfLayout_;
  std::size_t columnsCached_ = 0;
  std::optional<std::size_t> metric_;
};

}  // namespace qsc::experiment
