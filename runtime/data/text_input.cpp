#include "runtime/data/text_input.h"

#include <array>
#include <utility>

#include "support/unicode.h"

namespace qsc::data {

std::optional<std::string_view> TextInput::next() {
  if (ended_) return std::nullopt;
  const std::size_t kept = bytes_.size();
  bytes_.resize(kept + chunkBytes);
  const std::optional<std::size_t> size = input_->read(std::span(bytes_).subspan(kept));
  bytes_.resize(kept + size.value_or(0));
  ended_ = size == 0;

  text_.clear();
  if (form_ == Form::Unknown) takeMark(ended_);
  if (form_ == Form::Bytes) text_.swap(bytes_);
  if (form_ == Form::LittleEndian || form_ == Form::BigEndian) decodeUtf16(ended_);
  return text_;
}

void TextInput::takeMark(bool isAll) {
  static constexpr std::array<std::pair<std::string_view, Form>, 3> marks{
      {{"\xEF\xBB\xBF", Form::Bytes}, {"\xFF\xFE", Form::LittleEndian}, {"\xFE\xFF", Form::BigEndian}}};
  for (const auto& [mark, form] : marks) {
    if (bytes_.starts_with(mark)) {
      bytes_.erase(0, mark.size());
      form_ = form;
      return;
    }
    if (!isAll && mark.starts_with(bytes_)) return;
  }
  form_ = Form::Bytes;
}

/// A static executable has no converters for iconv.
void TextInput::decodeUtf16(bool isAll) {
  const auto unitAt = [&](std::size_t at) -> char32_t {
    const std::size_t high = form_ == Form::BigEndian ? 0 : 1;
    return static_cast<unsigned char>(bytes_[at + high]) << 8U | static_cast<unsigned char>(bytes_[at + 1 - high]);
  };
  const auto isHalf = [](char32_t unit, char32_t first) { return (unit & 0xFC00U) == first; };
  std::size_t at = 0;
  for (; at + 2 <= bytes_.size(); at += 2) {
    char32_t character = unitAt(at);
    const bool hasNext = at + 4 <= bytes_.size();
    if (isHalf(character, 0xD800) && !hasNext && !isAll) break;
    if (isHalf(character, 0xD800) && hasNext && isHalf(unitAt(at + 2), 0xDC00)) {
      at += 2;
      character = 0x10000 + ((character & 0x3FFU) << 10U | (unitAt(at) & 0x3FFU));
    }
    const bool isAlone = character >= 0xD800 && character < 0xE000;
    unicode::append(text_, isAlone ? unicode::replacement : character);
  }
  bytes_.erase(0, at);
  if (isAll && !bytes_.empty()) text_ += unicode::replacementText;
}

}  // namespace qsc::data
