#pragma once

#include <functional>
#include <memory>

#include "runtime/report/html_page.h"
#include "runtime/report/timeline.h"
#include "runtime/report/writer.h"

namespace qsc::report {

/// Adds the charts of one run: queue length over time, and a histogram for each table.
void addRunCharts(HtmlPage& page, const Results& results, const Timeline& timeline, std::string_view whichRun = {});

/// Writes the page when the run is over. For a run without snapshots, `timelineOf` is asked for the
/// queue lengths that led to its last report. `model` must outlive the writer.
[[nodiscard]] std::unique_ptr<Writer> htmlWriter(Sink sink, const abi::Description& model,
                                                 std::function<Timeline(const Results&)> timelineOf);

}  // namespace qsc::report
