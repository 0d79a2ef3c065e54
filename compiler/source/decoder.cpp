#include "compiler/source/decoder.h"

#include <algorithm>
#include <array>
#include <bit>
#include <cerrno>
#include <cstdint>
#include <span>
#include <stdexcept>

#include "support/unicode.h"

namespace qsc::source {

static_assert(std::endian::native == std::endian::little);

// Going through UTF-32 makes iconv refuse the over-long forms that it would copy from UTF-8 to UTF-8.
Decoder::Decoder(const std::string& encoding)
    : converter_(iconv_open("UTF-32LE", encoding.c_str())),
      unitSize_(unicode::upperCase(encoding).starts_with("UTF-16") ? 2 : 1) {
  if (reinterpret_cast<std::intptr_t>(converter_) == -1) {
    throw std::invalid_argument("unknown encoding `" + encoding + "`; `iconv --list` prints the known ones");
  }
}

Decoder::~Decoder() { iconv_close(converter_); }

std::string Decoder::decode(std::string_view bytes) {
  std::string text;
  std::array<char32_t, 4096> buffer;
  // Converts what fits, or with no input gives up what the converter still holds. Returns an errno.
  const auto convert = [&](char** in, std::size_t* inLeft) {
    char* out = reinterpret_cast<char*>(buffer.data());
    std::size_t outLeft = sizeof buffer;
    const int error = iconv(converter_, in, inLeft, &out, &outLeft) == static_cast<std::size_t>(-1) ? errno : 0;
    for (const char32_t character : std::span(buffer).first(buffer.size() - outLeft / sizeof(char32_t))) {
      unicode::append(text, character);
    }
    return error;
  };

  char* in = const_cast<char*>(bytes.data());
  std::size_t inLeft = bytes.size();
  while (inLeft > 0) {
    const int error = convert(&in, &inLeft);
    if (error == 0 || error == E2BIG) continue;
    text += unicode::replacementText;
    const std::size_t skipped = std::min(unitSize_, inLeft);
    in += skipped;
    inLeft -= skipped;
  }
  convert(nullptr, nullptr);
  return text;
}

}  // namespace qsc::source
