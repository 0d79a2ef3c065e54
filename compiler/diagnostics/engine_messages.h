#pragma once

#include "compiler/diagnostics/diagnostics.h"

/// About the choice of engine.
namespace qsc::message {

inline constexpr Error<Text> notSequential{"not-sequential", "the sequential engine cannot run this model: {}"};
inline constexpr Hint<> useEventEngine{"use `--engine event`, or leave the choice to qsc"};

}  // namespace qsc::message
