#pragma once

#include <map>
#include <string>
#include <vector>

#include "compiler/analysis/survey.h"
#include "compiler/diagnostics/diagnostics.h"

/// What queueing theory says of a model, with no simulation.
namespace qsc::theory {

/// The work that comes to a facility or a storage.
struct OfferedLoad {
  std::string path;  ///< Such as `facilities.BARBER`.
  std::string kind;  ///< Such as `M/M/3`, if there are exact values for it; else empty.
  double arrivalRate = 0;
  double serviceTime = 0;
  double servers = 1;
  double load = 0;  ///< For each server.
};

struct Prediction {
  std::map<std::string, double> exact;  ///< Steady-state values, by a figure's path.
  std::vector<OfferedLoad> stations;    ///< Those whose load can be told, in the order of the blocks.
  abi::Endlessness endlessness;
};

/// Warns of each station at which work piles up for ever, and of a START that
/// cannot end.
[[nodiscard]] Prediction predict(const analysis::Survey& survey, Diagnostics& diagnostics);

/// Whole lines of text.
[[nodiscard]] std::string describe(const Prediction& prediction);

/// By a station's path.
[[nodiscard]] std::map<std::string, double> offeredLoads(const Prediction& prediction);

}  // namespace qsc::theory
