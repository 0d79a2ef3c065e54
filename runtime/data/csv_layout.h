#pragma once

#include <cstddef>
#include <cstdint>
#include <string>

#include "runtime/data/model_files.h"

namespace qsc::data {

/// Where a column lies in its file.
struct CsvLayout {
  char separator = ',';
  std::int64_t headerRow = 0;
  std::size_t column = 0;
  std::size_t columns = 0;
};

/// Looks for the header in the first rows, under each separator that spreadsheets use. Throws CsvError.
[[nodiscard]] CsvLayout findColumn(ModelFiles& files, const std::string& path, const std::string& header);

}  // namespace qsc::data
