#pragma once

#include <atomic>
#include <cstdio>
#include <filesystem>
#include <string>
#include <string_view>

namespace qsc {

/// A file that is written whole or not at all: it takes its place in commit(). A device, a pipe or standard output is
/// written directly. Every failure throws std::system_error.
class OutputFile {
 public:
  /// An empty path, or `-`, stands for standard output.
  explicit OutputFile(const std::string& path);
  OutputFile(const OutputFile&) = delete;
  OutputFile& operator=(const OutputFile&) = delete;
  ~OutputFile();

  /// Whoever may read the file may run it.
  void makeExecutable();
  void write(std::string_view text);
  void flush();
  /// Takes its place now, and stays open for more.
  void publish();
  void commit();

  /// An older file would be lost by commit().
  [[nodiscard]] bool replacesAFile() const { return replacesAFile_; }

  /// The width of the terminal that this writes to, or 0 if it is none.
  [[nodiscard]] int terminalWidth() const;

 private:
  void openBeside(const std::filesystem::path& target);
  void takePlace();
  void forgetDraft();
  [[noreturn]] void fail() const;

  std::string name_;
  std::FILE* stream_ = nullptr;
  bool ownsStream_ = false;
  bool replacesAFile_ = false;
  std::filesystem::path target_;
  std::filesystem::path draft_;
  std::atomic<const char*>* listing_ = nullptr;
};

/// Removes what the open OutputFiles have written, for a signal handler that is about to end the process.
void removeDrafts();

}  // namespace qsc
