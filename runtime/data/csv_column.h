#pragma once

#include <memory>
#include <optional>
#include <stdexcept>
#include <string>

#include "runtime/data/model_files.h"

namespace qsc::data {

/// The message names the file and, where there is one, the row and the column.
class CsvError : public std::runtime_error {
 public:
  CsvError(const std::string& message, bool unreadable) : std::runtime_error(message), unreadable_(unreadable) {}

  /// The file could not be opened or read, as opposed to holding something wrong.
  [[nodiscard]] bool unreadable() const { return unreadable_; }

 private:
  bool unreadable_;
};

/// The numbers in one column of a CSV file, read as a stream. Both functions throw CsvError.
class CsvColumn {
 public:
  CsvColumn(ModelFiles& files, const std::string& path, const std::string& header);
  CsvColumn(const CsvColumn&) = delete;
  CsvColumn& operator=(const CsvColumn&) = delete;
  ~CsvColumn();

  /// Nothing at the end of the file.
  [[nodiscard]] std::optional<double> next();

 private:
  class Reader;
  std::unique_ptr<Reader> reader_;
};

}  // namespace qsc::data
