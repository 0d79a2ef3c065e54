#pragma once

/// The ways in which qsc can be stopped from outside.
namespace qsc::driver {

/// From now on Ctrl-C, SIGTERM and a lack of memory end qsc with a message, and a closed pipe or a limit on file size
/// makes a write fail.
void explainEndings();
/// The same for the memory that LLVM takes without `new`.
void explainLlvmsLackOfMemory();

/// Keeps Ctrl-C and SIGTERM waiting, for the program that is about to take this one's place.
void holdEndings();

}  // namespace qsc::driver
