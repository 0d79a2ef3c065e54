#pragma once

#include "compiler/frontend/name_index.h"
#include "compiler/syntax/tree.h"

namespace qsc::frontend {

/// Needs only the syntax, so a model with errors has its index too.
[[nodiscard]] NameIndex indexNames(const syntax::Program& program, const SourceSet& sources);

}  // namespace qsc::frontend
