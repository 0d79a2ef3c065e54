#pragma once

#include <string>

#include "compiler/syntax/tree.h"

namespace qsc::syntax {

/// A tree as short text, for tests to compare. An Attribute is `Q<1>`, a Binary `(1 + 2)`, a Group `{...}`, an Empty
/// operand `_`, and a Real has a point. `:H` is a type and `@H` a named type. Statements are joined by ` | `.
[[nodiscard]] std::string outline(const Expression& expression);
[[nodiscard]] std::string outline(const Line& line);
[[nodiscard]] std::string outline(const Statements& statements);
[[nodiscard]] std::string outline(const Program& program);

}  // namespace qsc::syntax
