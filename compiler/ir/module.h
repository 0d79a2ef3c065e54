#pragma once

#include <cstdint>
#include <deque>
#include <span>
#include <string>
#include <variant>
#include <vector>

#include "compiler/ir/function.h"

namespace qsc::ir {

/// The image of objects that hold no pointer.
struct Bytes {
  std::string bytes;
  std::size_t alignment = 1;  ///< 1, 2, 4 or 8.
};
using Reals = std::vector<double>;
using Counts = std::vector<std::int64_t>;
/// Of functions and globals. A null Value gives a null pointer.
using Addresses = std::vector<Value>;
using Part = std::variant<Bytes, Reals, Counts, Addresses>;

/// Constant data. It starts at a multiple of 8 bytes, and its parts lie as the members of a C struct would.
struct Global {
  std::string name;  ///< With a name, it is exported.
  std::vector<Part> parts;
};

/// All the code and data of one model.
struct Module {
  /// Adds a function, for a Builder to write. This and the rest return the address of what they add.
  [[nodiscard]] Value declare(std::string name, Signature signature, Purpose purpose);
  /// It can point only at globals that are already there.
  Value add(Global global);

  [[nodiscard]] Value numbers(std::span<const double> values);
  [[nodiscard]] Value wholeNumbers(std::span<const std::int64_t> values);
  [[nodiscard]] Value table(std::span<const Value> addresses);

  /// A function stays where it is while others are declared.
  std::deque<Function> functions;
  std::vector<Global> globals;
};

}  // namespace qsc::ir
