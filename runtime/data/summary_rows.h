#pragma once

#include <string>
#include <vector>

#include "runtime/data/csv_layout.h"
#include "runtime/data/csv_rows.h"
#include "runtime/data/summary_words.h"

namespace qsc::data {

/// Tells a row that sums up others from one of a customer who is called Max or a query that is called `sum`. A word
/// or a sum raises the suspicion, and then a pass over the file settles it. Throws CsvError.
class SummaryRows {
 public:
  SummaryRows(ModelFiles& files, std::string path, const CsvLayout& layout)
      : files_(files), path_(std::move(path)), layout_(layout) {}

  /// To be asked of each row that has a `value` in the column, in order.
  [[nodiscard]] bool include(const CsvRows& row, double value);

 private:
  struct Suspect {
    std::size_t column = 0;
    SummaryLabel label;

    bool operator==(const Suspect&) const = default;
  };

  [[nodiscard]] bool labelSumsUp(const Suspect& suspect) const;
  [[nodiscard]] bool closesWithSums(std::int64_t row) const;

  ModelFiles& files_;
  std::string path_;
  CsvLayout layout_;
  std::vector<Suspect> cleared_;
  std::int64_t rows_ = 0;
  double sum_ = 0;
  int sumsLookedAt_ = 0;
};

}  // namespace qsc::data
