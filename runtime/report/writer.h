#pragma once

#include <functional>
#include <string>
#include <string_view>

#include "runtime/report/results.h"

namespace qsc::report {

/// Takes output piece by piece. It may throw.
using Sink = std::function<void(std::string_view)>;

/// What is known of a run only once it is over.
struct RunSummary {
  std::string engine;
  std::string generator;
  double warmup = 0;
  bool partial = false;
  std::string error;  ///< Why the run was cut short, in whole lines.
  std::vector<Warning> warnings;
};

/// Writes the reports of one run, in one format.
class Writer {
 public:
  Writer() = default;
  Writer(const Writer&) = delete;
  Writer& operator=(const Writer&) = delete;
  virtual ~Writer() = default;

  virtual void report(const Results& results) = 0;
  virtual void snapshot(const Results& results) = 0;
  virtual void finish(const RunSummary& /*summary*/) {}
};

}  // namespace qsc::report
