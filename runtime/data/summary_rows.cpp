#include "runtime/data/summary_rows.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <functional>
#include <utility>

#include "runtime/data/cell.h"
#include "runtime/data/csv_column.h"
#include "runtime/stats/moments.h"

namespace qsc::data {
namespace {

using Cells = std::vector<std::string_view>;

bool startsWithDigit(std::string_view cell) { return !cell.empty() && cell.front() >= '0' && cell.front() <= '9'; }

/// A cell's number with the mark of `1,234` taken as decimal, and as one of thousands.
std::array<double, 2> readingsOf(const CellNumber& number) {
  return {number.value, number.asThousands.value_or(number.value)};
}

/// Half a unit of the last digit that the cell shows.
double roundingOf(std::string_view cell, const CellNumber& number) {
  const std::size_t mark = number.decimalMark == 0 ? std::string_view::npos : cell.rfind(number.decimalMark);
  return 0.5 * std::pow(10.0, mark == std::string_view::npos ? 0 : -static_cast<double>(cell.size() - mark - 1));
}

/// What a spreadsheet could have worked out from some rows.
class Aggregates {
 public:
  void add(const Cells& cells) {
    ++rows_;
    columns_.resize(std::max(columns_.size(), cells.size()));
    for (std::size_t column = 0; column < cells.size(); ++column) {
      const std::optional<CellNumber> number = parseNumber(cells[column]);
      for (std::size_t reading = 0; number && reading < 2; ++reading)
        columns_[column][reading].add(readingsOf(*number)[reading]);
    }
  }

  [[nodiscard]] std::int64_t rows() const { return rows_; }

  /// Whether the cell is its column's sum.
  [[nodiscard]] bool sumTo(std::size_t column, std::string_view cell) const {
    return explain(column, cell, [](const stats::Moments& above, double value, double /*rounding*/) {
      return isNear(above.mean() * static_cast<double>(above.count()), value, 0);
    });
  }

  /// Whether each number in the row follows from its column.
  [[nodiscard]] bool giveRow(const auto& cells, SummaryLabel::Kind kind) const {
    const auto follows = [kind](const stats::Moments& above, double value, double rounding) {
      const auto count = static_cast<double>(above.count());
      const bool isSum = isNear(above.mean() * count, value, rounding);
      const bool isMean = isNear(above.mean(), value, rounding);
      switch (kind) {
        case SummaryLabel::Kind::Least: return isNear(above.min(), value, 0);
        case SummaryLabel::Kind::Greatest: return isNear(above.max(), value, 0);
        case SummaryLabel::Kind::Other:
          return isSum || isMean || count == value || isNear(above.stddev(), value, rounding);
        case SummaryLabel::Kind::Total:
        case SummaryLabel::Kind::SumOrAverage: break;
      }
      return isSum || isMean || count == value;
    };
    for (std::size_t column = 0; column < cells.size(); ++column) {
      if (parseNumber(cells[column]) && !explain(column, cells[column], follows)) return false;
    }
    return true;
  }

  /// Rows that are all alike have an average, a least and a greatest like any of them.
  [[nodiscard]] bool vary() const {
    return std::ranges::any_of(columns_, [](const auto& column) { return column[0].min() != column[0].max(); });
  }

 private:
  static bool isNear(double exact, double shown, double rounding) {
    return std::abs(exact - shown) <= rounding + 1e-9 * std::abs(shown);
  }

  [[nodiscard]] bool explain(std::size_t column, std::string_view cell,
                             const std::function<bool(const stats::Moments&, double, double)>& follows) const {
    const std::optional<CellNumber> number = parseNumber(cell);
    for (std::size_t reading = 0; number && column < columns_.size() && reading < 2; ++reading) {
      const stats::Moments& above = columns_[column][reading];
      const double rounding = reading == 1 && number->asThousands ? 0.5 : roundingOf(cell, *number);
      if (above.count() > 0 && follows(above, readingsOf(*number)[reading], rounding)) return true;
    }
    return false;
  }

  std::int64_t rows_ = 0;
  std::vector<std::array<stats::Moments, 2>> columns_;
};

/// Visits the rows below the header for as long as `visit` returns true.
void forEachRow(ModelFiles& files, const std::string& path, const CsvLayout& layout,
                const std::function<bool(const CsvRows&)>& visit) {
  try {
    CsvRows rows(files, path, layout.separator);
    while (rows.advance() && (rows.number() <= layout.headerRow || visit(rows))) {
    }
  } catch (const CsvError& error) {
    // A malformed row is reported when the reader reaches it.
    if (error.unreadable()) throw;
  }
}

}  // namespace

bool SummaryRows::include(const CsvRows& row, double value) {
  const Cells& cells = row.cells();
  for (std::size_t column = 0; column < cells.size(); ++column) {
    const std::optional<SummaryLabel> label = summaryLabelIn(cells[column]);
    if (!label || std::ranges::count(cleared_, Suspect{column, *label}) > 0) continue;
    if (labelSumsUp({column, *label})) return true;
    cleared_.push_back({column, *label});
  }

  // Small numbers at the top of a file add up by chance, but not again and again.
  constexpr int mostSumsLookedAt = 8;
  const bool isSum = rows_ >= 2 && value != 0 && std::abs(value - sum_) <= 1e-9 * std::abs(value);
  if (isSum && ++sumsLookedAt_ <= mostSumsLookedAt && closesWithSums(row.number())) return true;
  ++rows_;
  sum_ += value;
  return false;
}

bool SummaryRows::labelSumsUp(const Suspect& suspect) const {
  using Kind = SummaryLabel::Kind;
  constexpr std::size_t mostUnexplained = 3;
  Aggregates all;
  Aggregates group;  // The rows since the last labelled one, for subtotals.
  bool groupIsClosed = false;
  bool othersHaveNames = false;
  bool startsItsRow = true;
  std::int64_t uses = 0;
  std::int64_t rowsAbove = 0;
  std::vector<std::vector<std::string>> unexplained;

  forEachRow(files_, path_, layout_, [&](const CsvRows& row) {
    const Cells& cells = row.cells();
    const std::string_view cell = suspect.column < cells.size() ? cells[suspect.column] : "";
    const std::optional<SummaryLabel> label = summaryLabelIn(cell);
    if (label == suspect.label) {
      ++uses;
      rowsAbove = all.rows();
      groupIsClosed = true;
      startsItsRow =
          startsItsRow && std::ranges::all_of(std::span(cells).first(suspect.column), &Cells::value_type::empty);
      if (group.rows() == 0 || !group.giveRow(cells, suspect.label.kind) ||
          (group.rows() < 2 && suspect.label.kind != Kind::Total))
        unexplained.emplace_back(cells.begin(), cells.end());
    } else if (!label || !label->alone) {
      if (std::exchange(groupIsClosed, false)) group = {};
      group.add(cells);
      all.add(cells);
      othersHaveNames = othersHaveNames || (!cell.empty() && !startsWithDigit(cell));
    }
    return unexplained.size() <= mostUnexplained;
  });
  if (all.rows() == 0) return false;

  // A word where the other rows have a number or a date.
  const bool isPlainWord = suspect.label.alone && suspect.label.kind <= Kind::SumOrAverage;
  if (startsItsRow && !othersHaveNames && (suspect.column == 0 || isPlainWord)) return true;

  // The figures may be out of date, so a word that stands once and in the right place is enough.
  const bool isAtEdge = rowsAbove == 0 || rowsAbove == all.rows();
  if (uses == 1 && startsItsRow && isPlainWord && (suspect.label.kind == Kind::Total || isAtEdge)) return true;

  if (unexplained.size() > mostUnexplained || (!all.vary() && suspect.label.kind != Kind::Total)) return false;
  // Among few rows, or in the middle of them, a class called `average` or a Max can agree with the others by chance.
  if (suspect.label.kind != Kind::Total && !(startsItsRow && (isPlainWord || isAtEdge))) return false;
  return std::ranges::all_of(unexplained, [&](const auto& cells) { return all.giveRow(cells, suspect.label.kind); });
}

/// The last row may have no label, or one in another language.
bool SummaryRows::closesWithSums(std::int64_t row) const {
  Aggregates above;
  bool firstCellsAreFilled = true;
  bool firstCellsAreNumbers = true;
  bool isSums = false;
  forEachRow(files_, path_, layout_, [&](const CsvRows& each) {
    const Cells& cells = each.cells();
    if (each.number() > row)
      return isSums = isSums && std::ranges::any_of(cells, [](auto cell) { return summaryLabelIn(cell).has_value(); });
    if (each.number() < row) {
      above.add(cells);
      firstCellsAreFilled = firstCellsAreFilled && !cells.front().empty();
      firstCellsAreNumbers = firstCellsAreNumbers && startsWithDigit(cells.front());
      return true;
    }
    int sums = 0;
    int others = 0;
    for (std::size_t column = 0; column < cells.size(); ++column) {
      if (parseNumber(cells[column])) ++(above.sumTo(column, cells[column]) ? sums : others);
    }
    const bool standsOut = cells.front().empty()
                               ? firstCellsAreFilled
                               : firstCellsAreNumbers && !parseNumber(cells.front()) && !startsWithDigit(cells.front());
    // Two columns of five rows, or one of ten, do not add up by chance.
    constexpr std::int64_t cellsBeyondChance = 10;
    isSums = standsOut || (others == 0 && !parseNumber(cells.front()) && sums * above.rows() >= cellsBeyondChance);
    return isSums;
  });
  return isSums;
}

}  // namespace qsc::data
