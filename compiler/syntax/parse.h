#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <string_view>

#include "compiler/diagnostics/diagnostics.h"
#include "compiler/diagnostics/source_set.h"
#include "compiler/source/loader.h"
#include "compiler/syntax/tree.h"

namespace qsc::syntax {

struct ParseOptions {
  std::optional<Dialect> dialect;  ///< By default the model's text decides.
  source::ReadOptions read;
};

/// Reads a model and what it includes, and reports every mistake of syntax. A Line with a mistake is marked `broken`;
/// a procedure with one keeps its name and parameters, and has no body. Past a limit on the model's size, the Program
/// is empty and marked `abandoned`.
///
/// Throws std::system_error if the model itself cannot be read, and std::invalid_argument for an unknown encoding.
[[nodiscard]] Program parse(const source::FileSystem& files, const std::filesystem::path& model,
                            const ParseOptions& options, SourceSet& sources, Diagnostics& diagnostics);

/// Reads the one GPSS World statement in a string given to DoCommand. Every node and every message carries `range`.
/// Returns nothing after reporting an error.
[[nodiscard]] std::optional<Line> parseCommand(std::string_view text, Range range, Diagnostics& diagnostics);

}  // namespace qsc::syntax
