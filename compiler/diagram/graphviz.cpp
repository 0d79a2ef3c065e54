// Runs Graphviz.

#include <fmt/core.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <cstdio>
#include <memory>
#include <stdexcept>
#include <system_error>

#include "compiler/diagram/diagram.h"

namespace qsc::diagram {
namespace {

/// Layout takes far more than linear time. Each shape and each arrow is a line.
constexpr std::ptrdiff_t mostLines = 5000;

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

/// Returns whether it succeeded.
bool runDot(const ScratchFile& input, const ScratchFile& output, const ScratchFile& errors) {
  posix_spawn_file_actions_t actions;
  posix_spawn_file_actions_init(&actions);
  posix_spawn_file_actions_adddup2(&actions, input.descriptor(), STDIN_FILENO);
  posix_spawn_file_actions_adddup2(&actions, output.descriptor(), STDOUT_FILENO);
  posix_spawn_file_actions_adddup2(&actions, errors.descriptor(), STDERR_FILENO);
  std::string program = "dot";
  std::string format = "-Tsvg";
  const std::array<char*, 3> arguments{program.data(), format.data(), nullptr};
  pid_t child = 0;
  const int failure = posix_spawnp(&child, program.c_str(), &actions, nullptr, arguments.data(), environ);
  posix_spawn_file_actions_destroy(&actions);

  if (failure == ENOENT) {
    throw std::runtime_error(
        "an SVG diagram needs Graphviz's `dot` on the PATH; install Graphviz, or write a .dot file");
  }
  if (failure != 0) throw std::system_error(failure, std::generic_category(), "cannot run Graphviz's `dot`");
  int status = 0;
  while (waitpid(child, &status, 0) < 0) {
    if (errno != EINTR) throw std::system_error(errno, std::generic_category(), "cannot wait for Graphviz's `dot`");
  }
  return status == 0;
}

}  // namespace

std::string toSvg(const std::string& dot) {
  if (std::ranges::count(dot, '\n') > mostLines) {
    throw std::runtime_error(
        fmt::format("the diagram is past the limit of {} shapes and arrows for SVG; write a .dot file", mostLines));
  }
  const ScratchFile output;
  const ScratchFile errors;
  if (runDot(ScratchFile(dot), output, errors)) return output.text();
  const std::string said = errors.text();
  throw std::runtime_error("Graphviz's `dot` failed" + (said.empty() ? "" : ": " + said.substr(0, said.find('\n'))));
}

}  // namespace qsc::diagram
