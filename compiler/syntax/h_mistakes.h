#pragma once

#include "compiler/syntax/h_source.h"
#include "compiler/syntax/mistakes.h"

/// What is said of a statement of GPSS/H that does not have its form.
namespace qsc::syntax::h {

inline constexpr std::size_t leftmostOperandColumn = 10;
inline constexpr std::size_t rightmostOperandColumn = 60;

/// Shows how the operation is written.
void reportForm(const Operation& operation, Range range, Diagnostics& diagnostics);
/// Whether `key=value` is an option of the PUTPIC or GETLIST. If not, says why.
bool checkOption(const Operation& operation, const Token& key, const Token& value, Diagnostics& diagnostics);
void explainInStatement(const SourceLine& line, Mismatch mismatch, Diagnostics& diagnostics);

}  // namespace qsc::syntax::h
