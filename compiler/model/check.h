#pragma once

#include "compiler/diagnostics/diagnostics.h"
#include "compiler/model/model.h"
#include "compiler/syntax/tree.h"

namespace qsc::model {

/// A `.q` file is written for qsc. Any other may come from an older tool, and is treated as that tool would.
[[nodiscard]] bool isQFile(std::string_view path);

/// Reports every error that it can. The result is fit for analysis and code generation only if there was none.
[[nodiscard]] Model check(syntax::Program program, const SourceSet& sources, Diagnostics& diagnostics);

}  // namespace qsc::model
