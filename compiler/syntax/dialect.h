#pragma once

#include "compiler/diagnostics/diagnostics.h"
#include "compiler/syntax/tree.h"

namespace qsc::syntax {

/// A model is GPSS/H if it has an END statement and, above that, something that only GPSS/H has, or else SIMULATE and
/// nothing that only World has. Leaves a note where the model could be either.
[[nodiscard]] Dialect dialectOf(const SourceFile& file, Diagnostics& diagnostics);

}  // namespace qsc::syntax
