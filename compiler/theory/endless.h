#pragma once

#include "compiler/analysis/survey.h"
#include "compiler/diagnostics/diagnostics.h"
#include "runtime/abi/description.h"

namespace qsc::theory {

/// Warns of a START whose count cannot be used up. The result is proved only if the model will also never run out of
/// events, and has no error in sight that would stop it.
[[nodiscard]] abi::Endlessness findEndlessness(const analysis::Survey& survey, Diagnostics& diagnostics);

}  // namespace qsc::theory
