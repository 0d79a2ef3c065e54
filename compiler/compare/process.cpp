#include "compiler/compare/process.h"

#include <fcntl.h>
#include <fmt/core.h>
#include <spawn.h>
#include <sys/mman.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <system_error>

#include "compiler/compare/failure.h"

namespace qsc::compare {
namespace {

Failure systemFailure(std::string_view action, int error) {
  return Failure(fmt::format("cannot {}: {}", action, std::generic_category().message(error)));
}

/// A file in memory. Unlike a pipe, it need not be drained while the process runs.
class Capture {
 public:
  Capture() : descriptor_(memfd_create("qsc-compare", MFD_CLOEXEC)) {
    if (descriptor_ < 0) throw systemFailure("capture the model's output", errno);
  }
  Capture(const Capture&) = delete;
  Capture& operator=(const Capture&) = delete;
  ~Capture() { close(descriptor_); }

  [[nodiscard]] int descriptor() const { return descriptor_; }

  [[nodiscard]] std::string text() const {
    std::string text;
    std::array<char, 1 << 14> buffer;
    while (const ssize_t size = pread(descriptor_, buffer.data(), buffer.size(), static_cast<off_t>(text.size()))) {
      if (size < 0) throw systemFailure("read the model's output", errno);
      text.append(buffer.data(), static_cast<std::size_t>(size));
    }
    return text;
  }

 private:
  int descriptor_;
};

}  // namespace

ProcessResult runProcess(std::vector<std::string> arguments) {
  std::vector<char*> argv;
  argv.reserve(arguments.size() + 1);
  for (std::string& argument : arguments) argv.push_back(argument.data());
  argv.push_back(nullptr);

  const Capture output;
  const Capture errors;
  posix_spawn_file_actions_t actions;
  posix_spawn_file_actions_init(&actions);
  posix_spawn_file_actions_adddup2(&actions, output.descriptor(), STDOUT_FILENO);
  posix_spawn_file_actions_adddup2(&actions, errors.descriptor(), STDERR_FILENO);
  posix_spawn_file_actions_addopen(&actions, STDIN_FILENO, "/dev/null", O_RDONLY, 0);
  pid_t child = 0;
  const int error = posix_spawn(&child, argv.front(), &actions, nullptr, argv.data(), environ);
  posix_spawn_file_actions_destroy(&actions);
  if (error != 0) throw systemFailure("run " + arguments.front(), error);

  int status = 0;
  while (waitpid(child, &status, 0) < 0) {
    if (errno != EINTR) throw systemFailure("wait for the model", errno);
  }
  constexpr int bySignal = 128;
  return {WIFEXITED(status) ? WEXITSTATUS(status) : bySignal + WTERMSIG(status), output.text(), errors.text()};
}

}  // namespace qsc::compare
