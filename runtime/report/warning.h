#pragma once

#include <string>

namespace qsc::report {

/// Something about a run that its reader should know.
struct Warning {
  std::string name;     ///< Of its kind, such as `deadlock`.
  std::string message;  ///< One line.
  std::string located;  ///< Whole lines, from `FILE:LINE:COL: warning:` on, with the source; empty if an error says it.
  bool voidsFigures = false;
};

}  // namespace qsc::report
