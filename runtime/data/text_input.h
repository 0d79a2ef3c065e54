#pragma once

#include <memory>
#include <optional>
#include <stdexcept>
#include <string>
#include <string_view>

#include "runtime/data/disk.h"

namespace qsc::data {

/// A file could be read, but not as lines of text.
struct TextError : std::runtime_error {
  using std::runtime_error::runtime_error;
};

/// A file's text, without its byte order mark. UTF-16 that has one comes as UTF-8, and all else as it is.
class TextInput {
 public:
  static constexpr std::size_t chunkBytes = 1 << 14;

  explicit TextInput(std::unique_ptr<Input> input) : input_(std::move(input)) {}

  /// The next piece, which is empty while a pipe is silent, and valid until the next call. Nothing at the end.
  [[nodiscard]] std::optional<std::string_view> next();

 private:
  enum class Form : std::uint8_t { Unknown, Bytes, LittleEndian, BigEndian };

  void takeMark(bool isAll);
  void decodeUtf16(bool isAll);

  std::unique_ptr<Input> input_;
  Form form_ = Form::Unknown;
  bool ended_ = false;
  std::string bytes_;  ///< Read, and not yet given out.
  std::string text_;
};

/// Whether this, the start of a file's text, shows that it is none.
[[nodiscard]] inline bool isBinary(std::string_view start) { return start.find('\0') != std::string_view::npos; }

}  // namespace qsc::data
