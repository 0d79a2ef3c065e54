#pragma once

#include <cstddef>
#include <string>
#include <vector>

#include "compiler/syntax/tree.h"

namespace qsc::syntax {

/// The text of a command for DoCommand, with holes for the values that are known only when the model runs. A hole may
/// stand for a number, for an entity's number or for part of a string.
struct CommandText {
  struct Value {
    Expression asNumber;
    Expression asText;
  };

  void addHole(Value value) {
    holes.push_back(text.size());
    values.push_back(std::move(value));
    text += ' ';
  }

  std::string text;                ///< Has a byte for each hole.
  std::vector<std::size_t> holes;  ///< Where those are.
  std::vector<Value> values;
};

}  // namespace qsc::syntax
