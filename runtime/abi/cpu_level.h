#pragma once

namespace qsc::abi {

/// The highest n for which this processor has all the instructions of x86-64-vn.
inline int cpuLevelHere() {
  if (__builtin_cpu_supports("x86-64-v4")) return 4;
  if (__builtin_cpu_supports("x86-64-v3")) return 3;
  return __builtin_cpu_supports("x86-64-v2") ? 2 : 1;
}

}  // namespace qsc::abi
