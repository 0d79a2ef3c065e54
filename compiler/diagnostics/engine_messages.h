#pragma once

#include "compiler/diagnostics/diagnostics.h"

/// About the choice of engine and of code.
namespace qsc::message {

inline constexpr Error<Text> notSequential{"not-sequential", "the sequential engine cannot run this model: {}"};
inline constexpr Hint<> useEventEngine{"use `--engine event`, or leave the choice to qsc"};

inline constexpr Note<std::size_t, std::size_t> tooLargeToOptimise{
    "not-optimised", "the model has more than {} blocks and statements or {} operators, so it is compiled as with -O0"};
inline constexpr Hint<> optimiseAnyway{"-O2 makes it run faster, but may take minutes and gigabytes"};

}  // namespace qsc::message
