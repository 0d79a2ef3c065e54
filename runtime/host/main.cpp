#include "runtime/host/command_line.h"

#include <fcntl.h>
#include <pthread.h>
#include <sys/resource.h>
#include <unistd.h>

#include <algorithm>
#include <cstdio>

#include "runtime/abi/cpu_level.h"
#include "runtime/abi/program.h"
#include "runtime/state/call_stack.h"

/// All that the compiler exports.
extern "C" const qsc::runtime::ProgramImage qscProgram;

namespace {

/// Gives every thread the same stack, whatever `ulimit -s` says, so that deep calls work in all or are refused in all.
void sizeStacks() {
  constexpr rlim_t wanted = 64 << 20;
  rlimit limit{};
  getrlimit(RLIMIT_STACK, &limit);
  limit.rlim_cur = std::min(wanted, limit.rlim_max);
  setrlimit(RLIMIT_STACK, &limit);

  pthread_attr_t attributes;
  pthread_attr_init(&attributes);
  pthread_attr_setstacksize(&attributes, limit.rlim_cur);
  pthread_setattr_default_np(&attributes);
  pthread_attr_destroy(&attributes);
  qsc::runtime::callStackBytes = static_cast<std::int64_t>(limit.rlim_cur / 4 * 3);
}

/// A file opened later would otherwise get the number of a closed standard stream, and all that is written to that.
void plugClosedStreams() {
  int plug = 0;
  while (plug >= 0 && plug <= STDERR_FILENO) plug = open("/", O_PATH);
  close(plug);
}

}  // namespace

int main(int argc, char** argv) {
  const int needed = qscProgram.traits.cpuLevel;
  if (needed > qsc::abi::cpuLevelHere()) {
    std::fprintf(stderr,
                 "error: this model was compiled for x86-64-v%d, and this processor lacks some of those instructions; "
                 "compile it again here, or with `--cpu x86-64`\n",
                 needed);
    return 1;
  }
  sizeStacks();
  plugClosedStreams();
  return qsc::host::runCommandLine(qsc::runtime::loadProgram(qscProgram), argc, argv);
}
