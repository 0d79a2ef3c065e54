#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "compiler/theory/network.h"

namespace qsc::theory {

/// Finds the part of a network for which exact formulas hold, and applies them.
///
/// Poisson streams stay tractable through random routing, pure delays and exponential stations, loops included
/// (Jackson; Baskett, Chandy, Muntz and Palacios). One server with any other law can take such a stream, but what it
/// sends on is no longer one. So two kinds of doubt spread downstream: that a stream is Poisson, and that it is known
/// at all.
class SteadyState {
 public:
  explicit SteadyState(Network& network);

  /// Kendall's notation, or empty if there are no exact values for the station.
  [[nodiscard]] std::string kindOf(const Station& station) const;
  /// By their paths in the report.
  [[nodiscard]] std::map<std::string, double> figures() const;

 private:
  struct Solution {
    const Station* station = nullptr;
    bool exponential = false;
    double wait = 0;
  };

  [[nodiscard]] bool servesPlainly(const Station& station) const;
  [[nodiscard]] double meanSquareServiceTime(const Station& station, analysis::Budget& budget) const;
  [[nodiscard]] std::optional<Solution> solve(const Station& station, analysis::Budget& budget) const;
  [[nodiscard]] bool isTractable(std::int32_t block) const;
  void spreadPriorities();
  void spreadDoubts();
  void addQueue(const analysis::Resource& queue, std::map<std::string, double>& figures) const;

  Network& network_;
  const analysis::Survey& survey_;
  std::vector<std::optional<double>> priorities_;  ///< By block, of those who come to it; NaN if they differ.
  std::map<const analysis::Resource*, Solution> solutions_;
  std::vector<bool> unknownFlow_;  ///< By block.
};

/// Such as `facilities.BARBER`.
[[nodiscard]] std::string pathOf(const analysis::Resource& resource);

}  // namespace qsc::theory
