#include "runtime/data/csv_rows.h"

#include <fmt/core.h>

#include <cerrno>
#include <filesystem>
#include <system_error>
#include <utility>

#include "runtime/data/cell.h"
#include "runtime/data/csv_column.h"
#include "runtime/data/line_reader.h"

namespace qsc::data {
namespace {

constexpr std::size_t chunkBytes = 1 << 14;

CsvError unreadable(const std::string& path, const std::string& reason) {
  return {fmt::format("cannot read {}: {}", path, reason), true};
}

void requireText(const std::string& path, std::string_view start) {
  if (start.starts_with("PK\x03\x04") || start.starts_with("\xD0\xCF\x11\xE0")) {
    throw CsvError(fmt::format("{} is a workbook or an archive; save the sheet as CSV UTF-8", path), false);
  }
  if (isUtf16OrBinary(start)) {
    throw CsvError(fmt::format("{} is UTF-16 (\"Unicode text\") or binary; save it as CSV UTF-8", path), false);
  }
}

}  // namespace

CsvRows::CsvRows(std::string path, char separator) : path_(std::move(path)), chunk_(chunkBytes) {
  std::error_code error;
  if (!std::filesystem::is_regular_file(path_, error)) {
    throw unreadable(path_, error ? error.message() : "it is not a regular file, so it cannot be read from its start");
  }
  file_.reset(std::fopen(path_.c_str(), "rb"));
  if (!file_) throw unreadable(path_, std::generic_category().message(errno));

  // Without CSV_STRICT, a stray quote would swallow the rows that follow it.
  csv_init(&parser_, CSV_STRICT | CSV_STRICT_FINI | CSV_REPALL_NL);
  csv_set_delim(&parser_, static_cast<unsigned char>(separator));
  csv_set_blk_size(&parser_, chunkBytes);
}

CsvRows::~CsvRows() { csv_free(&parser_); }

bool CsvRows::advance() {
  for (bool blank = true; blank;) {
    while (delivered_ + 1 == rowEnds_.size()) {
      if (!fault_.empty()) throw CsvError(fmt::format("{}, row {}: {}", path_, number_ + 1, fault_), false);
      if (finished_) return false;
      dropDeliveredRows();
      parseChunk();
    }
    cells_.clear();
    for (std::size_t cell = rowEnds_[delivered_]; cell < rowEnds_[delivered_ + 1]; ++cell) {
      cells_.push_back(trimBlanks({text_.data() + cellEnds_[cell], cellEnds_[cell + 1] - cellEnds_[cell]}));
      blank = blank && cells_.back().empty();
    }
    ++delivered_;
    ++number_;
  }
  return true;
}

void CsvRows::endCell(void* text, std::size_t size, void* self) {
  auto& rows = *static_cast<CsvRows*>(self);
  rows.text_.append(static_cast<const char*>(text), size);
  rows.cellEnds_.push_back(rows.text_.size());
}

void CsvRows::endRow(int terminator, void* self) {
  auto& rows = *static_cast<CsvRows*>(self);
  const std::size_t cells = rows.cellEnds_.size() - 1;
  const bool restOfCrLf = terminator == '\n' && rows.afterCarriageReturn_ && cells == rows.rowEnds_.back();
  rows.afterCarriageReturn_ = terminator == '\r';
  if (!restOfCrLf) rows.rowEnds_.push_back(cells);
}

/// Keeps the cells of a row that the last chunk left unfinished.
void CsvRows::dropDeliveredRows() {
  const std::size_t bytes = cellEnds_[rowEnds_.back()];
  text_.erase(0, bytes);
  cellEnds_.erase(cellEnds_.begin(), cellEnds_.begin() + static_cast<std::ptrdiff_t>(rowEnds_.back()));
  for (std::size_t& end : cellEnds_) end -= bytes;
  rowEnds_.resize(1);
  delivered_ = 0;
}

void CsvRows::parseChunk() {
  if (text_.size() + cellEnds_.size() > maxRowBytes || csv_get_buffer_size(&parser_) > maxRowBytes) {
    fault_ = "the row is longer than the limit of 1 MB; is a closing quote missing?";
    return;
  }
  std::string_view bytes(chunk_.data(), std::fread(chunk_.data(), 1, chunk_.size(), file_.get()));
  if (std::ferror(file_.get()) != 0) throw unreadable(path_, std::generic_category().message(errno));
  finished_ = std::feof(file_.get()) != 0;

  if (!std::exchange(started_, true)) {
    requireText(path_, bytes);
    if (bytes.starts_with(byteOrderMark)) bytes.remove_prefix(byteOrderMark.size());
  }
  if (csv_parse(&parser_, bytes.data(), bytes.size(), endCell, endRow, this) != bytes.size()) {
    fault_ = csv_error(&parser_) == CSV_EPARSE
                 ? "a quote is out of place; put the whole cell in quotes, and double each quote inside it"
                 : csv_strerror(csv_error(&parser_));
  } else if (finished_ && csv_fini(&parser_, endCell, endRow, this) != 0) {
    fault_ = "a quote is never closed";
  }
}

}  // namespace qsc::data
