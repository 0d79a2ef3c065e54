#pragma once

#include <filesystem>
#include <optional>
#include <vector>

#include "compiler/diagnostics/diagnostics.h"
#include "compiler/diagnostics/source_set.h"
#include "compiler/source/loader.h"
#include "compiler/syntax/command_text.h"
#include "compiler/syntax/scanner.h"
#include "compiler/syntax/tree.h"

namespace qsc::syntax {

struct ParseOptions {
  std::optional<Dialect> dialect;  ///< By default the model's text decides.
  source::ReadOptions read;
};

/// Reads a model and what it includes, and reports every mistake of syntax. A Line with a mistake is marked `broken`;
/// a procedure with one keeps its name and parameters, and has no body. Past a limit on the model's size, the Program
/// is empty and marked `abandoned`. `tokens`, unless it is null, gets all of the text, as Transcript::finish gives it.
///
/// Throws std::system_error if the model itself cannot be read, and std::invalid_argument for an unknown encoding.
[[nodiscard]] Program parse(const source::FileSystem& files, const std::filesystem::path& model,
                            const ParseOptions& options, SourceSet& sources, Diagnostics& diagnostics,
                            std::vector<Lexeme>* tokens = nullptr);

/// Reads the one GPSS World statement that DoCommand is given. Returns nothing after reporting an error, or if a hole
/// stands where its value would go unused.
[[nodiscard]] std::optional<Line> parseCommand(const CommandText& command, const Locate& locate,
                                               Diagnostics& diagnostics);

}  // namespace qsc::syntax
