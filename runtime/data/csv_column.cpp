#include "runtime/data/csv_column.h"

#include <fmt/core.h>

#include <algorithm>
#include <cstdint>
#include <string_view>

#include "runtime/data/cell.h"
#include "runtime/data/csv_layout.h"
#include "runtime/data/csv_rows.h"
#include "runtime/data/summary_rows.h"

namespace qsc::data {
namespace {

constexpr int rowsSurveyed = 10'000;

std::string_view markName(char mark) { return mark == '.' ? "point" : "comma"; }

/// The decimal marks that a file's unambiguous numbers show.
struct Survey {
  char ownColumn = 0;
  bool pointElsewhere = false;
  bool commaElsewhere = false;
};

Survey surveyMarks(ModelFiles& files, const std::string& path, const CsvLayout& layout) {
  Survey survey;
  try {
    CsvRows rows(files, path, layout.separator);
    for (int surveyed = 0; surveyed < rowsSurveyed && survey.ownColumn == 0 && rows.advance(); ++surveyed) {
      if (rows.number() <= layout.headerRow) continue;
      for (std::size_t column = 0; column < rows.cells().size(); ++column) {
        const std::optional<CellNumber> number = parseNumber(rows.cells()[column]);
        if (!number || number->asThousands || number->decimalMark == 0) continue;
        if (column == layout.column) survey.ownColumn = number->decimalMark;
        (number->decimalMark == '.' ? survey.pointElsewhere : survey.commaElsewhere) = true;
      }
    }
  } catch (const CsvError& error) {
    // A malformed row is reported when the reader reaches it.
    if (error.unreadable()) throw;
  }
  return survey;
}

}  // namespace

class CsvColumn::Reader {
 public:
  Reader(ModelFiles& files, const std::string& path, const std::string& header)
      : files_(files),
        path_(path),
        header_(header),
        layout_(findColumn(files, path, header)),
        rows_(files, path, layout_.separator),
        summaries_(files, path, layout_) {
    while (rows_.number() < layout_.headerRow && rows_.advance()) {
    }
  }

  std::optional<double> next() {
    std::int64_t firstEmptyRow = 0;
    while (rows_.advance()) {
      const std::vector<std::string_view>& cells = rows_.cells();
      if (cells.size() > layout_.columns) requireNoExtraCells();
      const std::string_view cell = layout_.column < cells.size() ? cells[layout_.column] : "";
      if (cell.empty()) {
        if (firstEmptyRow == 0) firstEmptyRow = rows_.number();
        continue;
      }
      // Skipping the gap would put this column out of step with the others.
      if (firstEmptyRow != 0) {
        fail(firstEmptyRow, fmt::format("the cell is empty, but the column goes on in row {}", rows_.number()));
      }
      const double value = valueOf(cell);
      if (summaries_.include(rows_, value))
        fail(rows_.number(), "the row holds totals, averages or the like, which are not data; delete it");
      return value;
    }
    return std::nullopt;
  }

 private:
  [[noreturn]] void fail(std::int64_t row, const std::string& problem) const {
    throw CsvError(
        fmt::format("{}, row {}, column {} ({}): {}", path_, row, layout_.column + 1, quoteCell(header_), problem),
        false);
  }

  /// A separator inside a cell that has no quotes moves the cells after it into the wrong columns.
  void requireNoExtraCells() const {
    const std::vector<std::string_view>& cells = rows_.cells();
    const auto extra = cells.begin() + static_cast<std::ptrdiff_t>(layout_.columns);
    if (std::all_of(extra, cells.end(), [](std::string_view cell) { return cell.empty(); })) return;
    fail(rows_.number(), fmt::format("the row has {} cells but the header has {}; a cell with {} in it needs quotes",
                                     cells.size(), layout_.columns, quoteCell({&layout_.separator, 1})));
  }

  double valueOf(std::string_view cell) {
    const std::optional<CellNumber> number = parseNumber(cell);
    if (!number) fail(rows_.number(), fmt::format("{} is not a number", quoteCell(cell)));
    if (number->asThousands) return isDecimalMark(*number, cell) ? number->value : *number->asThousands;

    if (number->decimalMark != 0) {
      const char before = shownMark_ != 0 ? shownMark_ : assumedMark_;
      if (before != 0 && before != number->decimalMark) {
        fail(rows_.number(),
             fmt::format("{} is written for a decimal {}, but other cells of the column have a decimal {}",
                         quoteCell(cell), markName(number->decimalMark), markName(before)));
      }
      shownMark_ = number->decimalMark;
    }
    return number->value;
  }

  /// Settles `1,234` and `1.234`. Only the column's own numbers can make them thousands.
  bool isDecimalMark(const CellNumber& number, std::string_view cell) {
    const char mark = number.decimalMark;
    if (shownMark_ == 0 && assumedMark_ == 0) {
      const Survey survey = surveyMarks(files_, path_, layout_);
      shownMark_ = survey.ownColumn;
      if (survey.pointElsewhere != survey.commaElsewhere) assumedMark_ = survey.pointElsewhere ? '.' : ',';
      const bool plainCsv = layout_.separator == ',' || layout_.columns == 1;
      if (plainCsv && assumedMark_ == 0) assumedMark_ = '.';
    }
    if (shownMark_ != 0) return mark == shownMark_;
    if (mark == assumedMark_) return true;
    fail(rows_.number(), fmt::format("{} may mean {} or {}; save the column without thousands separators, and with "
                                     "other than three decimals",
                                     quoteCell(cell), number.value, *number.asThousands));
  }

  ModelFiles& files_;
  std::string path_;
  std::string header_;
  CsvLayout layout_;
  CsvRows rows_;
  SummaryRows summaries_;
  /// The decimal mark as the column's own numbers show it, and as the rest of the file suggests; 0 while unknown.
  char shownMark_ = 0;
  char assumedMark_ = 0;
};

CsvColumn::CsvColumn(ModelFiles& files, const std::string& path, const std::string& header)
    : reader_(std::make_unique<Reader>(files, path, header)) {}

CsvColumn::~CsvColumn() = default;

std::optional<double> CsvColumn::next() { return reader_->next(); }

}  // namespace qsc::data
