#pragma once

#include <span>
#include <string>

#include "runtime/engine/instance.h"

namespace qsc::runtime {

struct DataStream {
  std::string path;
  std::vector<std::string> lines;
  Count position = 1;
  bool changed = false;
  double bytes = 0;
};

struct Streams {
  std::map<Count, DataStream> open;
  std::map<Count, Count> errors;
};

inline Streams& streamsOf(Instance& run) {
  if (!run.streams) run.streams = std::make_shared<Streams>();
  return *run.streams;
}

/// A string as it is, and a number in digits.
[[nodiscard]] std::string textOf(Instance& run, Value value);
/// The string routines.
[[nodiscard]] Value callStringRoutine(Instance& run, abi::Routine routine, std::span<const Value> arguments, Site site);
/// GPSS/H's FILEDEF, PUTPIC and GETLIST.
[[nodiscard]] Value callListRoutine(Instance& run, abi::Routine routine, std::span<const Value> arguments, Site site);
/// Puts the files that PUTPIC wrote in their places. Unless they are `whole`, older files are left as they were.
void finishLists(Instance& run, bool whole);
/// Warns of lines that were written to a data stream and never saved.
void finishStreams(Instance& run);
void requireInsideWorkingDirectory(const std::string& path, Site site);
/// To a model, `-` is a name like any other.
[[nodiscard]] inline std::string asFileName(const std::string& path) { return path == "-" ? "./-" : path; }
/// Prints the analysis of variance of a matrix of results, and returns the standard error.
double analyseVariance(Instance& run, Matrix& results, Count replicateDimension, Count interactionLimit, Site site);

}  // namespace qsc::runtime
