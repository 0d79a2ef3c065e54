#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <stdexcept>
#include <string>
#include <string_view>

namespace qsc::data {

/// A file could be read, but not as lines of text.
struct TextError : std::runtime_error {
  using std::runtime_error::runtime_error;
};

/// The lines of a file, a pipe or a terminal. Throws TextError, or std::system_error if it cannot read.
class LineReader {
 public:
  static constexpr std::size_t mostMegabytesInLine = 16;

  /// An empty path stands for the standard input.
  explicit LineReader(const std::string& path);
  LineReader(const LineReader&) = delete;
  LineReader& operator=(const LineReader&) = delete;
  ~LineReader();

  /// Without its line end. `meanwhile` is called many times a second while input is read or awaited, and may throw.
  [[nodiscard]] std::optional<std::string> next(const std::function<void()>& meanwhile);
  /// Of the latest line, from 1.
  [[nodiscard]] std::int64_t number() const { return number_; }

 private:
  /// Returns false at the end.
  bool readMore(const std::function<void()>& meanwhile);
  [[noreturn]] void fail() const;

  std::string name_;
  int descriptor_;
  std::string buffer_;
  std::size_t delivered_ = 0;
  std::int64_t number_ = 0;
};

inline constexpr std::string_view byteOrderMark = "\xEF\xBB\xBF";

/// Whether these bytes, from the start of a file, cannot be text in UTF-8 or a code page.
[[nodiscard]] bool isUtf16OrBinary(std::string_view start);

}  // namespace qsc::data
