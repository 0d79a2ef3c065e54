#pragma once

#include <string>
#include <string_view>

#include "compiler/syntax/parse.h"

namespace qsc::fuzz {

/// Does what `qsc check` does with the input's first file, under `name`. INCLUDE finds the others as `1.inc` and so
/// on, and nothing else.
void check(const std::string& name, std::string_view input, std::optional<syntax::Dialect> dialect);

}  // namespace qsc::fuzz
