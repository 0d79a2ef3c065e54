#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>

#include "runtime/data/text_input.h"

namespace qsc::data {

/// The lines of a file, a pipe or a terminal. Throws TextError, or std::system_error if it cannot read.
class LineReader {
 public:
  static constexpr std::size_t mostMegabytesInLine = 16;

  /// `path` is for messages. An empty one stands for the standard input.
  LineReader(std::unique_ptr<Input> input, const std::string& path);

  /// Without its line end. `meanwhile` is called many times a second while input is read or awaited, and may throw.
  [[nodiscard]] std::optional<std::string> next(const std::function<void()>& meanwhile);
  /// Of the latest line, from 1.
  [[nodiscard]] std::int64_t number() const { return number_; }

 private:
  /// Returns false at the end.
  bool readMore(const std::function<void()>& meanwhile);

  TextInput input_;
  std::string name_;
  std::string buffer_;
  std::size_t delivered_ = 0;
  std::int64_t number_ = 0;
};

}  // namespace qsc::data
