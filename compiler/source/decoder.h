#pragma once

#include <iconv.h>

#include <cstddef>
#include <string>
#include <string_view>

namespace qsc::source {

/// Turns bytes in one encoding into UTF-8.
class Decoder {
 public:
  /// Throws std::invalid_argument if iconv does not know the encoding.
  explicit Decoder(const std::string& encoding);
  Decoder(const Decoder&) = delete;
  Decoder& operator=(const Decoder&) = delete;
  ~Decoder();

  /// Bytes that do not decode become U+FFFD.
  [[nodiscard]] std::string decode(std::string_view bytes);

 private:
  iconv_t converter_;
  std::size_t unitSize_;
};

}  // namespace qsc::source
