#pragma once

#include <filesystem>
#include <optional>
#include <string>

#include "compiler/ir/module.h"

/// The back end that makes x86-64 code through LLVM.
namespace qsc::native {

/// Code keeps to the instructions of one level of x86-64, so that an executable can tell whether it can run.
struct Processor {
  std::string name;  ///< What to tune for.
  int level = 1;
};

/// `native` is the processor that compiles. Returns nothing for a name that is no 64-bit x86 processor's.
[[nodiscard]] std::optional<Processor> findProcessor(const std::string& name);

struct BackendOptions {
  Processor processor;
  bool optimise = true;
  bool asText = false;  ///< IR in place of object code.
  std::filesystem::path runtimeBitcode;
};

/// Inlines the runtime into a verified module, optimises it and returns the object file's bytes.
[[nodiscard]] std::string finish(ir::Module module, const BackendOptions& options);

}  // namespace qsc::native
