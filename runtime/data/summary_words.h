#pragma once

#include <cstdint>
#include <optional>
#include <string_view>

namespace qsc::data {

/// What people and spreadsheets write beside a row that sums up others.
struct SummaryLabel {
  /// From the likeliest to mean nothing else to the least.
  enum class Kind : std::uint8_t { Total, SumOrAverage, Least, Greatest, Other };

  std::size_t word = 0;  ///< The same for each use of a word.
  Kind kind = Kind::Other;
  bool alone = false;  ///< The cell has no words but such, as in `Grand total:` and unlike `Monday total`.

  bool operator==(const SummaryLabel&) const = default;
};

[[nodiscard]] std::optional<SummaryLabel> summaryLabelIn(std::string_view cell);

}  // namespace qsc::data
