// Published reports, as far as the verdict of `qsc compare`.

#include <sstream>

#include "compiler/compare/failure.h"
#include "compiler/compare/print.h"
#include "compiler/compare/readers.h"
#include "tests/fuzz/input.h"

namespace qsc::compare {
namespace {

/// A run of a model that has the report's blocks and entities, with small figures.
OwnReport runLike(const PublishedReport& report, double value) {
  constexpr std::size_t mostBlocks = 1000;
  OwnReport run;
  const std::size_t lastListed = report.blocks.empty() ? 1 : report.blocks.rbegin()->first;
  run.blockTypes.resize(std::min(mostBlocks, report.blockCount.value_or(lastListed)));
  for (const auto& [number, type] : report.blocks) {
    if (number >= 1 && number <= run.blockTypes.size()) run.blockTypes[number - 1] = type;
  }
  for (const PublishedFigure& figure : report.figures) run.figures[figure.key] = value;
  return run;
}

void compareWithRuns(const PublishedReport& report) {
  const OwnReport original = runLike(report, 1);
  if (blockMismatch(report, original)) return;
  Samples samples;
  samples.add(original);
  samples.add(runLike(report, 2.5));
  samples.add({});
  std::ostringstream out;
  printComparison(out, judge(report, original, samples), "world", samples.count());
}

}  // namespace
}  // namespace qsc::compare

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using namespace qsc::compare;
  try {
    compareWithRuns(readReports(qsc::fuzz::bytesAt(data, size), "").front());
  } catch (const Failure&) {
    return 0;
  }
  return 0;
}
