#pragma once

#include "compiler/codegen/emitter.h"

/// The parts of code generation.
namespace qsc::codegen {

/// The functions that blocks start.
void lowerBlocks(Unit& unit);
/// qscPrime.
void lowerPriming(Unit& unit);
/// The dispatcher, qscMove, and the entries after the blocks.
void lowerProcesses(Unit& unit);
/// qscCommands and the procedures.
void lowerStatements(Unit& unit);
void lowerCommand(Emitter& emit, const model::Statement& command);

/// Ends a move: the dispatcher takes the next transaction.
inline void endMove(Emitter& emit) { emit.continueWith(emit.unit().dispatcher, emit.run(), emit.parameter(1)); }

}  // namespace qsc::codegen
