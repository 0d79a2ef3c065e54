#pragma once

#include <string>
#include <vector>

namespace qsc::compare {

struct ProcessResult {
  int exitCode = 0;  ///< 128 plus the signal, for a process that one ended.
  std::string output;
  std::string errors;
};

/// Runs the file that the first argument names, with no shell and no input. Safe on several threads. Throws Failure.
[[nodiscard]] ProcessResult runProcess(std::vector<std::string> arguments);

}  // namespace qsc::compare
