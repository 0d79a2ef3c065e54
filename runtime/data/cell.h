#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace qsc::data {

/// Blanks include line breaks and no-break spaces.
[[nodiscard]] std::string_view trimBlanks(std::string_view text);

/// With a word processor's blanks as spaces, and its minus sign and dashes as hyphens.
[[nodiscard]] std::string withPlainSigns(std::string_view text);

/// The same for headers that differ only in their blanks or in the case of their letters.
[[nodiscard]] std::string headerKey(std::string_view header);

/// In quotes, shortened, and with nothing in it that would act on a terminal.
[[nodiscard]] std::string quoteCell(std::string_view text);

struct CellNumber {
  /// For an ambiguous number, with its mark taken as the decimal mark.
  double value = 0;
  /// '.' or ',' if the spelling shows the decimal mark (`1,5` and `1.000.000` both show a comma), else 0.
  char decimalMark = 0;
  /// Set for `1,234` and `1.234`, whose mark may separate thousands instead.
  std::optional<double> asThousands;
};

/// Nothing unless the whole text is one finite number.
[[nodiscard]] std::optional<CellNumber> parseNumber(std::string_view text);

}  // namespace qsc::data
