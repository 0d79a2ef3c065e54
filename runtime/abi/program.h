#pragma once

#include <cstdint>

#include "runtime/abi/description.h"
#include "runtime/abi/entry_points.h"
#include "runtime/abi/network.h"

namespace qsc::runtime {

/// All that the compiler makes of a model. `lower/lower.cpp` lays out the same members.
struct ProgramImage {
  using Code = void (*)(Instance& run);

  abi::Traits traits;
  abi::NetworkHeader network;
  std::int64_t descriptionSize = 0;
  const char* description = nullptr;
  Code commands = nullptr;
  Code prime = nullptr;            ///< Gives each GENERATE that needs it its first transaction.
  Code move = nullptr;             ///< Moves transactions until the run's count or time is used up.
  const Entry* entries = nullptr;  ///< By block number, for a run that is not watched.
  const abi::Node* nodes = nullptr;
  const Formula* formulas = nullptr;
};

/// A compiled model, as the runtime is handed it. Any number can be run in one process.
struct Program {
  const ProgramImage* image = nullptr;
  abi::Description description;
};

inline Program loadProgram(const ProgramImage& image) {
  return {&image, abi::deserialize({image.description, static_cast<std::size_t>(image.descriptionSize)})};
}

}  // namespace qsc::runtime
