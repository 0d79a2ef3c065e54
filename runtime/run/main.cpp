#include "runtime/cli/main.h"

#include <cstdio>

#include "runtime/abi/cpu_level.h"
#include "runtime/abi/entry_points.h"

int main(int argc, char** argv) {
  const int needed = qsc::runtime::qscTraits.cpuLevel;
  if (needed > qsc::abi::cpuLevelHere()) {
    std::fprintf(stderr,
                 "error: this model was compiled for x86-64-v%d, and this processor lacks some of those instructions; "
                 "compile it again here, or with `--cpu x86-64`\n",
                 needed);
    return 1;
  }
  return qsc::cli::main(argc, argv);
}
