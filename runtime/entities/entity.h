#pragma once

#include "runtime/kernel/retry.h"

namespace qsc::runtime {

using abi::EntityKind;

struct Entity {
  /// The model has referred to it or, for a kind that needs one, given its definition. Only then is it reported.
  bool known = false;
  std::int32_t name = -1;
  Count number = 0;  ///< 0 until its name is given one.
  RetryChain retry;
};

}  // namespace qsc::runtime
