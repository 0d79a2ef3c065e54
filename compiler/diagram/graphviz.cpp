// Runs Graphviz.

#include <fmt/core.h>
#include <spawn.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <cerrno>
#include <csignal>
#include <cstdio>
#include <memory>
#include <stdexcept>
#include <system_error>
#include <vector>

#include "compiler/diagram/diagram.h"

namespace qsc::diagram {
namespace {

/// Layout takes far more than linear time. Each shape and each arrow is a line.
constexpr std::ptrdiff_t mostLines = 5000;
constexpr std::ptrdiff_t mostLinesLaidOutWithCare = 600;
constexpr rlim_t mostSeconds = 60;

/// Files stand in for pipes, so that neither process can block the other.
class ScratchFile {
 public:
  explicit ScratchFile(std::string_view text = "") : file_(std::tmpfile()) {
    if (!file_ || std::fwrite(text.data(), 1, text.size(), file_.get()) != text.size() ||
        std::fseek(file_.get(), 0, SEEK_SET) != 0) {
      throw std::system_error(errno, std::generic_category(), "cannot write a temporary file");
    }
  }

  [[nodiscard]] int descriptor() const { return fileno(file_.get()); }

  [[nodiscard]] std::string text() const {
    std::string text(std::max<off_t>(lseek(descriptor(), 0, SEEK_END), 0), '\0');
    if (pread(descriptor(), text.data(), text.size(), 0) != std::ssize(text)) {
      throw std::system_error(errno, std::generic_category(), "cannot read a temporary file");
    }
    return text;
  }

 private:
  struct Close {
    void operator()(std::FILE* file) const { std::fclose(file); }
  };
  std::unique_ptr<std::FILE, Close> file_;
};

/// Returns its status, as waitpid gives it.
int runDot(std::vector<std::string> command, const ScratchFile& input, const ScratchFile& output,
           const ScratchFile& errors) {
  posix_spawn_file_actions_t actions;
  posix_spawn_file_actions_init(&actions);
  posix_spawn_file_actions_adddup2(&actions, input.descriptor(), STDIN_FILENO);
  posix_spawn_file_actions_adddup2(&actions, output.descriptor(), STDOUT_FILENO);
  posix_spawn_file_actions_adddup2(&actions, errors.descriptor(), STDERR_FILENO);
  std::vector<char*> arguments(command.size() + 1);
  std::ranges::transform(command, arguments.begin(), [](std::string& word) { return word.data(); });
  pid_t child = 0;
  const int failure = posix_spawnp(&child, arguments[0], &actions, nullptr, arguments.data(), environ);
  posix_spawn_file_actions_destroy(&actions);

  if (failure == ENOENT) {
    throw std::runtime_error(
        "an SVG diagram needs Graphviz's `dot` on the PATH; install Graphviz, or write a .dot file");
  }
  if (failure != 0) throw std::system_error(failure, std::generic_category(), "cannot run Graphviz's `dot`");
  const rlimit patience{mostSeconds, mostSeconds};
  prlimit(child, RLIMIT_CPU, &patience, nullptr);
  int status = 0;
  while (waitpid(child, &status, 0) < 0) {
    if (errno != EINTR) throw std::system_error(errno, std::generic_category(), "cannot wait for Graphviz's `dot`");
  }
  return status;
}

}  // namespace

std::string toSvg(const std::string& dot) {
  const std::ptrdiff_t lines = std::ranges::count(dot, '\n');
  if (lines > mostLines) {
    throw std::runtime_error(
        fmt::format("the diagram is past the limit of {} shapes and arrows for SVG; write a .dot file", mostLines));
  }
  std::vector<std::string> command{"dot", "-Tsvg"};
  if (lines > mostLinesLaidOutWithCare)
    command.insert(command.end(), {"-Gnslimit=1", "-Gmclimit=0.1", "-Gsplines=line"});
  const ScratchFile output;
  const ScratchFile errors;
  const int status = runDot(std::move(command), ScratchFile(dot), output, errors);
  if (status == 0) return output.text();
  if (WIFSIGNALED(status) && WTERMSIG(status) == SIGKILL) {
    throw std::runtime_error(
        fmt::format("Graphviz's `dot` was stopped; its limit is {} seconds, so write a .dot file", mostSeconds));
  }
  const std::string said = errors.text();
  throw std::runtime_error("Graphviz's `dot` failed" + (said.empty() ? "" : ": " + said.substr(0, said.find('\n'))));
}

}  // namespace qsc::diagram
