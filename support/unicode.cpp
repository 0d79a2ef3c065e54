#include "support/unicode.h"

#include <utf8proc.h>

#include <algorithm>
#include <array>

namespace qsc::unicode {
namespace {

constexpr char32_t firstWide = 0x80;

utf8proc_category_t categoryOf(char32_t character) {
  return utf8proc_category(static_cast<utf8proc_int32_t>(character));
}

}  // namespace

char32_t next(std::string_view text, std::size_t& at) {
  utf8proc_int32_t character = 0;
  const utf8proc_ssize_t size = utf8proc_iterate(reinterpret_cast<const utf8proc_uint8_t*>(text.data() + at),
                                                 static_cast<utf8proc_ssize_t>(text.size() - at), &character);
  at += size > 0 ? size : 1;
  return size > 0 ? static_cast<char32_t>(character) : replacement;
}

void append(std::string& text, char32_t character) {
  std::array<utf8proc_uint8_t, 4> bytes{};
  text.append(bytes.begin(),
              bytes.begin() + utf8proc_encode_char(static_cast<utf8proc_int32_t>(character), bytes.data()));
}

std::size_t length(std::string_view text) { return text.size() - std::ranges::count_if(text, isContinuation); }

bool isLetter(char32_t character) {
  const utf8proc_category_t category = categoryOf(character);
  if (category >= UTF8PROC_CATEGORY_LU && category <= UTF8PROC_CATEGORY_LO) return true;
  // From Greek on, scripts have vowel signs and digits of their own, which are parts of their words.
  return character >= U'\u0370' && (category == UTF8PROC_CATEGORY_MN || category == UTF8PROC_CATEGORY_MC ||
                                    category == UTF8PROC_CATEGORY_ND || category == UTF8PROC_CATEGORY_NL);
}

bool isBlank(char32_t character) {
  if (character < firstWide) return character == ' ' || character == '\t' || character == '\f' || character == '\v';
  return categoryOf(character) == UTF8PROC_CATEGORY_ZS || character == U'\u200B' || character == U'\uFEFF';
}

char32_t upperCase(char32_t character) {
  // Reports and result folders spell a name with the small sharp s.
  if (character == U'ß' || character == U'ẞ') return U'ß';
  return static_cast<char32_t>(utf8proc_toupper(static_cast<utf8proc_int32_t>(character)));
}

std::string upperCase(std::string_view text) {
  std::string upper;
  for (std::size_t at = 0; at < text.size();) append(upper, upperCase(next(text, at)));
  return upper;
}

int width(char32_t character) {
  if (categoryOf(character) == UTF8PROC_CATEGORY_CC) return -1;
  return utf8proc_charwidth(static_cast<utf8proc_int32_t>(character));
}

}  // namespace qsc::unicode
