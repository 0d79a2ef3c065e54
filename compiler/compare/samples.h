#pragma once

#include <cstddef>
#include <map>
#include <vector>

#include "compiler/compare/own_report.h"

namespace qsc::compare {

/// Each figure's values over the replications.
class Samples {
 public:
  struct Column {
    std::vector<double> values;  ///< Up to the last replication that listed the figure.
    std::size_t timesListed = 0;
  };

  void add(const OwnReport& report) {
    for (const auto& [key, value] : report.figures) {
      Column& column = columns_[key];
      column.values.resize(count_);
      column.values.push_back(value);
      ++column.timesListed;
    }
    ++count_;
  }

  [[nodiscard]] std::size_t count() const { return count_; }
  [[nodiscard]] const std::map<FigureKey, Column>& columns() const { return columns_; }

  /// One for each replication, and zero where it did not list the figure.
  [[nodiscard]] std::vector<double> valuesOf(const FigureKey& key) const {
    const auto found = columns_.find(key);
    std::vector<double> values = found == columns_.end() ? std::vector<double>() : found->second.values;
    values.resize(count_);
    return values;
  }

 private:
  std::map<FigureKey, Column> columns_;
  std::size_t count_ = 0;
};

}  // namespace qsc::compare
