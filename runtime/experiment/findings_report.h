#pragma once

#include <optional>
#include <string>

#include "runtime/experiment/findings.h"

/// An experiment's report, in each format. `metric` is the index of the figure that the reader asked about.
namespace qsc::experiment {

[[nodiscard]] std::string findingsText(const Findings& findings, std::optional<std::size_t> metric);

/// The format `qsc-experiment/1`.
[[nodiscard]] std::string findingsJson(const Findings& findings);

/// A row for each figure of each scenario.
[[nodiscard]] std::string findingsCsv(const Findings& findings);

/// Runs the first replication again, writing nothing, for the charts that follow a run through time.
[[nodiscard]] std::string findingsHtml(const Findings& findings, std::optional<std::size_t> metric);

}  // namespace qsc::experiment
