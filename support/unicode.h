#pragma once

#include <cstddef>
#include <string>
#include <string_view>

/// Characters of text that is already known to be UTF-8. Nothing here depends on the user's locale.
namespace qsc::unicode {

/// Stands where bytes did not decode.
inline constexpr char32_t replacement = U'\uFFFD';
inline constexpr std::string_view replacementText = "\uFFFD";

constexpr bool isContinuation(char byte) { return (static_cast<unsigned char>(byte) & 0xC0U) == 0x80; }

/// Returns the character that starts at `at`, and moves `at` past it.
char32_t next(std::string_view text, std::size_t& at);
void append(std::string& text, char32_t character);
[[nodiscard]] std::size_t length(std::string_view text);

[[nodiscard]] bool isLetter(char32_t character);
/// Also the no-break and zero-width spaces that a word processor leaves.
[[nodiscard]] bool isBlank(char32_t character);
[[nodiscard]] char32_t upperCase(char32_t character);
[[nodiscard]] std::string upperCase(std::string_view text);
/// The columns that a terminal gives it, or -1 for a control character.
[[nodiscard]] int width(char32_t character);

}  // namespace qsc::unicode
