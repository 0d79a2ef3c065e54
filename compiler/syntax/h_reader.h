#pragma once

#include "compiler/syntax/session.h"
#include "compiler/syntax/tree.h"

namespace qsc::syntax::h {

/// Reads a model of GPSS/H, GPSS V or GPSS/360, with what it includes.
void readModel(const SourceFile& file, Session& session, Program& program);

}  // namespace qsc::syntax::h
