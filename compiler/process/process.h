#pragma once

#include <string>
#include <string_view>
#include <vector>

/// Running other programs. All of it throws std::system_error, and needs no /proc, /dev or /tmp.
namespace qsc::process {

/// A file with no name. Unlike a pipe, it need not be drained while a process runs.
class MemoryFile {
 public:
  explicit MemoryFile(std::string_view bytes = {});
  MemoryFile(const MemoryFile&) = delete;
  MemoryFile& operator=(const MemoryFile&) = delete;
  ~MemoryFile();

  [[nodiscard]] int descriptor() const { return descriptor_; }
  [[nodiscard]] std::string bytes() const;

 private:
  int descriptor_;
};

struct Command {
  std::vector<std::string> words;
  const MemoryFile* program = nullptr;  ///< If null, the first word is looked for on the PATH.
  std::string_view input;
  unsigned mostSeconds = 0;  ///< Of processor time, after which it is killed; 0 for no limit.
};

struct Result {
  int exitCode = 0;  ///< `bySignal` plus the signal, for a process that one ended.
  std::string output;
  std::string errors;
};
inline constexpr int bySignal = 128;

/// With no shell. The process does not outlive this one. Safe on several threads.
[[nodiscard]] Result run(Command command);

/// The program takes this process's place.
[[noreturn]] void become(const MemoryFile& program, std::vector<std::string> words);

}  // namespace qsc::process
