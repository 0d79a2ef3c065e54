#include "compiler/process/process.h"

#include <sys/mman.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <csignal>
#include <system_error>

namespace qsc::process {
namespace {

[[noreturn]] void failTo(const std::string& action, int code = errno) {
  throw std::system_error(code, std::generic_category(), "cannot " + action);
}

std::vector<char*> pointersTo(std::vector<std::string>& words) {
  std::vector<char*> pointers(words.size() + 1);
  std::ranges::transform(words, pointers.begin(), [](std::string& word) { return word.data(); });
  return pointers;
}

/// In the child, which shares its parent's memory until it has started the program or left its reason in `failure`.
[[noreturn]] void start(const Command& command, char* const* arguments, const std::array<MemoryFile, 3>& streams,
                        volatile int& failure) {
  prctl(PR_SET_PDEATHSIG, SIGKILL);
  for (int stream = 0; stream < std::ssize(streams); ++stream) dup2(streams[stream].descriptor(), stream);
  if (command.mostSeconds != 0) {
    const rlimit seconds{command.mostSeconds, command.mostSeconds};
    setrlimit(RLIMIT_CPU, &seconds);
  }
  if (command.program != nullptr) {
    fexecve(command.program->descriptor(), arguments, environ);
  } else {
    execvp(arguments[0], arguments);
  }
  failure = errno;
  _exit(1);
}

}  // namespace

MemoryFile::MemoryFile(std::string_view bytes) : descriptor_(memfd_create("qsc", MFD_CLOEXEC)) {
  if (descriptor_ < 0) failTo("make a file in memory");
  for (std::size_t done = 0; done < bytes.size();) {
    const ssize_t written = pwrite(descriptor_, bytes.data() + done, bytes.size() - done, static_cast<off_t>(done));
    if (written < 0) {
      const int code = errno;
      close(descriptor_);
      failTo("write a file in memory", code);
    }
    done += static_cast<std::size_t>(written);
  }
}

MemoryFile::~MemoryFile() { close(descriptor_); }

std::string MemoryFile::bytes() const {
  std::string all;
  std::array<char, 1 << 14> buffer;
  while (const ssize_t size = pread(descriptor_, buffer.data(), buffer.size(), static_cast<off_t>(all.size()))) {
    if (size < 0) failTo("read a file in memory");
    all.append(buffer.data(), static_cast<std::size_t>(size));
  }
  return all;
}

Result run(Command command) {
  const std::vector<char*> arguments = pointersTo(command.words);
  const std::array<MemoryFile, 3> streams{MemoryFile(command.input), MemoryFile(), MemoryFile()};
  // posix_spawn can neither start a program that has no path nor tie its life to this one's.
  volatile int failure = 0;
  // NOLINTBEGIN(bugprone-unsafe-functions,clang-analyzer-security.insecureAPI.vfork,clang-analyzer-unix.Vfork)
  const pid_t child = vfork();
  if (child == 0) start(command, arguments.data(), streams, failure);
  // NOLINTEND(bugprone-unsafe-functions,clang-analyzer-security.insecureAPI.vfork,clang-analyzer-unix.Vfork)
  if (child < 0) failTo("run " + command.words.front());

  int status = 0;
  while (waitpid(child, &status, 0) < 0) {
    if (errno != EINTR) failTo("wait for " + command.words.front());
  }
  if (failure != 0) failTo("run " + command.words.front(), failure);
  return {WIFEXITED(status) ? WEXITSTATUS(status) : bySignal + WTERMSIG(status), streams[STDOUT_FILENO].bytes(),
          streams[STDERR_FILENO].bytes()};
}

void become(const MemoryFile& program, std::vector<std::string> words) {
  fexecve(program.descriptor(), pointersTo(words).data(), environ);
  failTo("start the model");
}

}  // namespace qsc::process
