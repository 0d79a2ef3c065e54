#pragma once

#include "compiler/diagnostics/diagnostics.h"
#include "compiler/syntax/token.h"
#include "compiler/syntax/tree.h"

namespace qsc::syntax::world {

/// Reports why a line has no verb. Returns it, broken, with the label and the verb that were probably meant.
[[nodiscard]] Line explainLackOfVerb(Tokens tokens, Diagnostics& diagnostics);

}  // namespace qsc::syntax::world
