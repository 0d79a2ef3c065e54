#pragma once

#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "compiler/compare/published.h"

namespace qsc::compare {

/// One report of the compiled model.
struct OwnReport {
  std::vector<std::string> blockTypes;
  std::map<FigureKey, double> figures;

  /// What a run never touched is not listed, and counts as zero.
  [[nodiscard]] double valueOf(const FigureKey& key) const {
    const auto found = figures.find(key);
    return found == figures.end() ? 0 : found->second;
  }
};

/// The finished reports in a model's JSON output. Throws Failure if it is something else.
[[nodiscard]] std::vector<OwnReport> readOwnReports(std::string_view json);

}  // namespace qsc::compare
