#pragma once

#include <string>
#include <variant>
#include <vector>

#include "compiler/analysis/survey.h"
#include "runtime/abi/network.h"

/// Decides whether requests can be traced through a model with no event list, and give the event engine's report.
namespace qsc::sequential {

namespace block = model::block;
namespace command = model::command;

struct Network {
  abi::NetworkHeader header;
  std::vector<abi::Node> nodes;
  std::vector<model::Expression> formulas;
};

/// What rules the sequential engine out.
struct Obstacle {
  Range range;
  std::string reason;
};

[[nodiscard]] std::variant<Network, Obstacle> findNetwork(const analysis::Survey& survey, const abi::Traits& traits);

}  // namespace qsc::sequential
