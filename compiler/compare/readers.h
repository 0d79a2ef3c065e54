#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "compiler/compare/published.h"

namespace qsc::compare {

/// GPSS World's standard reports in UTF-8 text, whole or in part. Other text is passed over.
[[nodiscard]] std::vector<PublishedReport> readWorldReports(std::string_view text);

/// The same for the standard output in GPSS/H listings.
[[nodiscard]] std::vector<PublishedReport> readListings(std::string_view text);

/// The reports in a `.gpr`, RTF or text file, in order. Throws Failure if there is none.
[[nodiscard]] std::vector<PublishedReport> readReports(std::string_view bytes, const std::string& encoding);

}  // namespace qsc::compare
