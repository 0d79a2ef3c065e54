#pragma once

#include <cstdio>
#include <filesystem>
#include <string>
#include <string_view>

namespace qsc::cli {

/// A file that is written whole or not at all: it takes its place in commit(). A device, a pipe or standard output is
/// written directly. Every failure throws FileError.
class OutputFile {
 public:
  /// An empty path, or `-`, stands for standard output.
  explicit OutputFile(const std::string& path);
  OutputFile(const OutputFile&) = delete;
  OutputFile& operator=(const OutputFile&) = delete;
  ~OutputFile();

  void write(std::string_view text);
  void flush();
  void commit();

  /// The width of the terminal that this writes to, or 0 if it is none.
  [[nodiscard]] int terminalWidth() const;

 private:
  void openBeside(const std::filesystem::path& target);
  [[noreturn]] void fail() const;

  std::string name_;
  std::FILE* stream_ = nullptr;
  bool ownsStream_ = false;
  std::filesystem::path target_;
  std::filesystem::path temporary_;
};

}  // namespace qsc::cli
