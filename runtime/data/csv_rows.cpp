#include "runtime/data/csv_rows.h"

#include <fmt/core.h>

#include <system_error>
#include <utility>

#include "runtime/data/cell.h"
#include "runtime/data/csv_column.h"

namespace qsc::data {
namespace {

CsvError unreadable(const std::string& path, const std::string& reason) {
  return {fmt::format("cannot read {}: {}", path, reason), true};
}

void requireText(const std::string& path, std::string_view start) {
  if (start.starts_with("PK\x03\x04") || start.starts_with("\xD0\xCF\x11\xE0")) {
    throw CsvError(fmt::format("{} is a workbook or an archive; save the sheet as CSV UTF-8", path), false);
  }
  if (isBinary(start)) {
    throw CsvError(fmt::format("{} is binary, or UTF-16 with no byte order mark; save it as CSV UTF-8", path), false);
  }
}

std::unique_ptr<Input> openSheet(ModelFiles& files, const std::string& path) {
  try {
    if (path.empty() || files.kindOf(path) == FileKind::Other)
      throw unreadable(path, "it is not a regular file, so it cannot be read from its start");
    files.reserve(path);
    return files.open(path);
  } catch (const Refused& refusal) {
    throw CsvError(refusal.what(), false);
  } catch (const std::system_error& error) {
    throw unreadable(path, error.code().message());
  }
}

}  // namespace

CsvRows::CsvRows(ModelFiles& files, std::string path, char separator)
    : path_(std::move(path)), input_(openSheet(files, path_)) {
  // Without CSV_STRICT, a stray quote would swallow the rows that follow it.
  csv_init(&parser_, CSV_STRICT | CSV_STRICT_FINI | CSV_REPALL_NL);
  csv_set_delim(&parser_, static_cast<unsigned char>(separator));
  csv_set_blk_size(&parser_, TextInput::chunkBytes);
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
  std::string_view bytes;
  try {
    const std::optional<std::string_view> text = input_.next();
    finished_ = !text;
    bytes = text.value_or("");
  } catch (const std::system_error& error) {
    throw unreadable(path_, error.code().message());
  }
  if (!std::exchange(started_, true)) requireText(path_, bytes);
  if (csv_parse(&parser_, bytes.data(), bytes.size(), endCell, endRow, this) != bytes.size()) {
    fault_ = csv_error(&parser_) == CSV_EPARSE
                 ? "a quote is out of place; put the whole cell in quotes, and double each quote inside it"
                 : csv_strerror(csv_error(&parser_));
  } else if (finished_ && csv_fini(&parser_, endCell, endRow, this) != 0) {
    fault_ = "a quote is never closed";
  }
}

}  // namespace qsc::data
