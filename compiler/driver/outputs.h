#pragma once

#include <filesystem>
#include <string_view>

#include "compiler/driver/compilation.h"

namespace qsc::driver {

/// Throws UsageError if the path leads to the model, to a file that it includes or to a data file that it names.
void requireNoInput(const Compilation& compilation, const std::filesystem::path& output);

/// Whole or not at all. `-` is standard output.
void writeOutput(const std::filesystem::path& output, std::string_view bytes, bool executable = false);

}  // namespace qsc::driver
