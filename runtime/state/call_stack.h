#pragma once

#include <cstdint>

namespace qsc::runtime {

/// How much of a thread's stack the model's procedures and variables may fill. It is set before any run begins.
inline std::int64_t callStackBytes = 6 << 20;

}  // namespace qsc::runtime
