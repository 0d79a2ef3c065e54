#pragma once

#include <set>
#include <string>

#include "compiler/syntax/tree.h"

namespace qsc::frontend {

/// The files that a model names to read or write when it runs, as it writes them. If it computes a file's name, any of
/// its strings may be one.
[[nodiscard]] std::set<std::string> dataFilesOf(const syntax::Program& program);

}  // namespace qsc::frontend
