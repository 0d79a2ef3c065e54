#pragma once

#include <map>
#include <string>
#include <vector>

#include "runtime/report/results.h"

namespace qsc::report {

/// How long the queues and user chains were during a run's last measuring period, from its snapshots.
/// Where there are none, it follows the number of transactions in the model.
class Timeline {
 public:
  /// Past `mostIntervals`, an even number, neighbouring intervals are joined.
  explicit Timeline(std::size_t mostIntervals = 400) : mostIntervals_(mostIntervals) {}

  void add(const Results& results);

  /// When each interval ends.
  [[nodiscard]] const std::vector<double>& times() const { return times_; }

  /// The mean length in each interval, by name.
  [[nodiscard]] std::map<std::string, std::vector<double>> lengths() const;

  /// Makes one interval of each two.
  void joinNeighbours();

 private:
  void note(const std::string& name, double area);

  std::size_t mostIntervals_;
  std::size_t stride_ = 1;  ///< Snapshots in an interval.
  std::size_t snapshots_ = 0;
  double start_ = 0;
  double population_ = 0;  ///< The area under the number of transactions.
  std::vector<double> times_;
  std::map<std::string, std::vector<double>> areas_;  ///< From the start to each time.
};

}  // namespace qsc::report
