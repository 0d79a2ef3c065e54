#include "compiler/diagnostics/unicode.h"

#include <algorithm>
#include <bit>
#include <clocale>
#include <cwchar>
#include <cwctype>
#include <stdexcept>

namespace qsc::unicode {
namespace {

constexpr char32_t firstWide = 0x80;

locale_t utf8Locale() {
  static const locale_t locale = newlocale(LC_CTYPE_MASK, "C.UTF-8", nullptr);
  if (locale == nullptr) throw std::runtime_error("the C.UTF-8 locale is not installed");
  return locale;
}

}  // namespace

char32_t next(std::string_view text, std::size_t& at) {
  const auto lead = static_cast<unsigned char>(text[at++]);
  if (lead < firstWide) return lead;
  const int size = std::countl_one(lead);
  char32_t character = lead & (0xFFU >> size);
  int read = 1;
  for (; at < text.size() && isContinuation(text[at]); ++read) {
    character = character << 6U | (static_cast<unsigned char>(text[at++]) & 0x3FU);
  }
  return read == size && size > 1 ? character : replacement;
}

void append(std::string& text, char32_t character) {
  if (character < firstWide) {
    text += static_cast<char>(character);
    return;
  }
  const unsigned following = 1U + (character >= 0x800 ? 1 : 0) + (character >= 0x10000 ? 1 : 0);
  text += static_cast<char>(0xFF80U >> following | character >> (6 * following));
  for (unsigned left = following; left-- > 0;) text += static_cast<char>(0x80U | (character >> (6 * left) & 0x3FU));
}

std::size_t length(std::string_view text) { return text.size() - std::ranges::count_if(text, isContinuation); }

bool isLetter(char32_t character) {
  if (character >= firstWide) return iswalpha_l(character, utf8Locale()) != 0;
  return upperCase(character) >= 'A' && upperCase(character) <= 'Z';
}

bool isBlank(char32_t character) {
  if (character < firstWide) return character == ' ' || character == '\t' || character == '\f' || character == '\v';
  return (character >= U'\u2000' && character <= U'\u200B') ||
         std::u32string_view(U"\u00A0\u202F\u205F\u3000\uFEFF").find(character) != std::u32string_view::npos;
}

char32_t upperCase(char32_t character) {
  if (character >= firstWide) return towupper_l(character, utf8Locale());
  return character >= 'a' && character <= 'z' ? character - 'a' + 'A' : character;
}

std::string upperCase(std::string_view text) {
  std::string upper;
  for (std::size_t at = 0; at < text.size();) append(upper, upperCase(next(text, at)));
  return upper;
}

int width(char32_t character) {
  if (character < firstWide) return character >= ' ' && character <= '~' ? 1 : -1;
  const locale_t previous = uselocale(utf8Locale());
  const int columns = wcwidth(static_cast<wchar_t>(character));
  uselocale(previous);
  return columns;
}

}  // namespace qsc::unicode
