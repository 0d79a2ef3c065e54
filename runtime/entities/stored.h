#pragma once

#include <vector>

#include "runtime/entities/entity.h"

namespace qsc::runtime {

struct Switch : Entity {
  static constexpr EntityKind kind = EntityKind::Switch;

  bool set = false;
};

struct Savevalue : Entity {
  static constexpr EntityKind kind = EntityKind::Savevalue;

  Value value = traits().taggedIntegers ? Value::integer(0) : Value(0);
};

struct Matrix : Entity {
  static constexpr EntityKind kind = EntityKind::Matrix;

  std::vector<Count> dimensions;
  std::vector<Value> cells;  ///< The last index runs fastest.

  /// From 1.
  [[nodiscard]] std::vector<Count> indicesOf(Count cell) const {
    std::vector<Count> indices(dimensions.size());
    for (std::size_t axis = dimensions.size(); axis-- > 0; cell /= dimensions[axis]) {
      indices[axis] = cell % dimensions[axis] + 1;
    }
    return indices;
  }
};

}  // namespace qsc::runtime
