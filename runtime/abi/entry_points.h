#pragma once

#include <cstdint>

#include "runtime/abi/attribute.h"
#include "runtime/abi/entity_kind.h"
#include "runtime/abi/operations.h"
#include "runtime/abi/traits.h"
#include "runtime/abi/value.h"

/// Where compiled code and the runtime meet.
namespace qsc::runtime {

struct Entity;
struct Instance;
struct Transaction;

using abi::Value;
using Count = std::int64_t;
using Time = double;
/// Where in the source an error is. A block's number is also its site.
using Site = std::int32_t;
/// From 1; 0 stands for an operand that was left out.
using BlockNumber = std::int32_t;
/// A parameter's number, minus 1 minus its fixed slot, or 0 for none.
using ParameterKey = std::int64_t;
/// Stands for `PR` where a group's member is tested or changed.
inline constexpr ParameterKey priorityKey = INT64_MIN;
inline constexpr Count all = INT64_MAX;
/// A compiled expression. `argument` is the entity's number in SELECT and COUNT.
using Formula = Value (*)(Instance& run, Transaction* active, double argument);

/// The compiled code that begins at a block. Only compiled code can call it.
using Entry = const void*;

extern "C" {

// What compiled code calls.
#define QSC_ENTRY(result, name, ...) result name(__VA_ARGS__);
#include "runtime/abi/entry_points.def"

}  // extern "C"

}  // namespace qsc::runtime
