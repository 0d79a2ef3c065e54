#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <string_view>

#include "compiler/diagnostics/diagnostics.h"
#include "compiler/diagnostics/source_set.h"
#include "compiler/syntax/tree.h"

namespace qsc::syntax {

struct ParseOptions {
  std::optional<Dialect> dialect;  ///< By default H if the model has an END statement, else World.
  std::string encoding = "UTF-8";
  bool confineIncludes = false;  ///< INCLUDE may name only files in the model's own folder.
};

/// Reads a model and what it includes, and reports every mistake of syntax. A Line with a mistake is marked `broken`;
/// a procedure with one keeps its name and parameters, and has no body. Past a limit on the model's size, the Program
/// is empty and marked `abandoned`.
///
/// Throws std::system_error if the model itself cannot be read, and std::invalid_argument for an unknown encoding.
[[nodiscard]] Program parseFile(const std::filesystem::path& path, const ParseOptions& options, SourceSet& sources,
                                Diagnostics& diagnostics);

/// As parseFile, for a file called `name` that holds `bytes`.
[[nodiscard]] Program parseText(std::string name, std::string bytes, const ParseOptions& options, SourceSet& sources,
                                Diagnostics& diagnostics);

/// Reads the one GPSS World statement in a string given to DoCommand. Every node and every message carries `range`.
/// Returns nothing after reporting an error.
[[nodiscard]] std::optional<Line> parseCommand(std::string_view text, Range range, Diagnostics& diagnostics);

}  // namespace qsc::syntax
