#pragma once

#include <csv.h>

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "runtime/data/model_files.h"
#include "runtime/data/text_input.h"

namespace qsc::data {

/// The rows of a CSV file, one at a time and in constant memory. Throws CsvError.
class CsvRows {
 public:
  static constexpr std::size_t maxRowBytes = 1 << 20;

  CsvRows(ModelFiles& files, std::string path, char separator);
  CsvRows(const CsvRows&) = delete;
  CsvRows& operator=(const CsvRows&) = delete;
  ~CsvRows();

  /// Moves to the next row that has something in it. False at the end of the file.
  [[nodiscard]] bool advance();

  /// Without the blanks around them, and valid until the next advance().
  [[nodiscard]] const std::vector<std::string_view>& cells() const { return cells_; }

  /// As a spreadsheet counts: from 1, empty rows included.
  [[nodiscard]] std::int64_t number() const { return number_; }

 private:
  static void endCell(void* text, std::size_t size, void* self);
  static void endRow(int terminator, void* self);

  void dropDeliveredRows();
  void parseChunk();

  std::string path_;
  TextInput input_;
  csv_parser parser_{};
  bool started_ = false;
  bool finished_ = false;
  bool afterCarriageReturn_ = false;
  /// What is wrong with the row after those parsed; it is thrown once they have been delivered.
  std::string fault_;

  /// Parsed cells, end to end. Both lists of offsets begin with a 0.
  std::string text_;
  std::vector<std::size_t> cellEnds_{0};
  std::vector<std::size_t> rowEnds_{0};
  std::size_t delivered_ = 0;

  std::vector<std::string_view> cells_;
  std::int64_t number_ = 0;
};

}  // namespace qsc::data
