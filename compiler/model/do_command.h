#pragma once

#include <string_view>

#include "compiler/diagnostics/diagnostics.h"
#include "compiler/syntax/tree.h"

namespace qsc::model {

/// The routine that stands around each value joined into a command. It refuses a string that is no number.
inline constexpr std::string_view commandOperandRoutine = "#OPERAND";

/// Replaces each `DoCommand(text);` by the Line that the text spells. The text may be joined from literals and values,
/// in the call or in assignments just before it.
void expandDoCommands(syntax::Procedure& procedure, Diagnostics& diagnostics);

}  // namespace qsc::model
