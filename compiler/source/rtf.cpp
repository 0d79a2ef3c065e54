#include "compiler/source/rtf.h"

#include <algorithm>
#include <array>
#include <charconv>
#include <map>
#include <utility>
#include <vector>

#include "compiler/source/decoder.h"

namespace qsc::source {
namespace {

constexpr int westernPage = 1252;

int codePageOf(int charset) {
  static const std::map<int, int> pages{{128, 932},  {129, 949},  {134, 936},  {136, 950},  {161, 1253},
                                        {162, 1254}, {163, 1258}, {177, 1255}, {178, 1256}, {186, 1257},
                                        {204, 1251}, {222, 874},  {238, 1250}};
  const auto found = pages.find(charset);
  return found == pages.end() ? westernPage : found->second;
}

std::string_view textOf(std::string_view control) {
  static const std::map<std::string_view, std::string_view> characters{
      {"par", "\n"},        {"line", "\n"},          {"row", "\n"},          {"\n", "\n"},         {"\r", "\n"},
      {"tab", "\t"},        {"cell", "\t"},          {"~", "\u00A0"},        {"_", "-"},           {"endash", "\u2013"},
      {"emdash", "\u2014"}, {"bullet", "\u2022"},    {"lquote", "\u2018"},   {"rquote", "\u2019"}, {"enspace", " "},
      {"emspace", " "},     {"ldblquote", "\u201C"}, {"rdblquote", "\u201D"}};
  const auto found = characters.find(control);
  return found == characters.end() ? "" : found->second;
}

bool hidesGroup(std::string_view control) {
  constexpr std::array<std::string_view, 11> controls{"*",      "fonttbl", "colortbl", "stylesheet", "info",  "pict",
                                                      "object", "fldinst", "pntext",   "header",     "footer"};
  return std::ranges::find(controls, control) != controls.end();
}

class RtfReader {
 public:
  explicit RtfReader(std::string_view document) : rest_(document) {}

  RtfText read() {
    while (!rest_.empty()) {
      const char next = take(1).front();
      if (next == '{') {
        outer_.push_back(group_);
      } else if (next == '}') {
        flush();
        group_ = outer_.back();
        outer_.pop_back();
        if (outer_.empty()) break;
      } else if (next == '\\') {
        readControl();
      } else if (next != '\r' && next != '\n') {
        addByte(next);
      }
    }
    flush();
    flushUtf16();
    return {std::move(text_), outer_.empty()};
  }

 private:
  /// What a group inherits from the one around it.
  struct Group {
    int font = 0;
    int fallbackLength = 1;
    bool hidden = false;
  };

  std::string_view take(std::size_t count) {
    const std::string_view taken = rest_.substr(0, count);
    rest_.remove_prefix(taken.size());
    return taken;
  }

  void readControl() {
    const auto isLetter = [](char c) { return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z'); };
    const std::string_view word = take(std::ranges::find_if_not(rest_, isLetter) - rest_.begin());
    if (word.empty()) {
      readSymbol(take(1));
      return;
    }
    int number = 0;
    take(std::from_chars(rest_.data(), rest_.data() + rest_.size(), number).ptr - rest_.data());
    if (rest_.starts_with(' ')) take(1);
    apply(word, number);
  }

  void readSymbol(std::string_view symbol) {
    if (symbol == "'") {
      const std::string_view digits = take(2);
      unsigned char byte = '?';
      std::from_chars(digits.data(), digits.data() + digits.size(), byte, 16);
      addByte(static_cast<char>(byte));
    } else if (symbol == "\\" || symbol == "{" || symbol == "}") {
      addByte(symbol.front());
    } else {
      apply(symbol, 0);
    }
  }

  void apply(std::string_view control, int number) {
    flush();
    if (hidesGroup(control)) {
      group_.hidden = true;
    } else if (control == "f" || control == "deff") {
      group_.font = number;
    } else if (control == "fcharset") {
      pageOfFont_[group_.font] = codePageOf(number);
    } else if (control == "uc") {
      group_.fallbackLength = number;
    } else if (control == "bin") {
      take(std::max(number, 0));
    } else if (control == "u") {
      if (!group_.hidden) utf16_.append({static_cast<char>(number), static_cast<char>(number >> 8)});
      fallbackLeft_ = group_.fallbackLength;
    } else if (!group_.hidden && !textOf(control).empty()) {
      flushUtf16();
      text_ += textOf(control);
    }
  }

  void addByte(char byte) {
    if (fallbackLeft_ > 0) {
      --fallbackLeft_;
    } else if (!group_.hidden) {
      flushUtf16();
      bytes_ += byte;
    }
  }

  void flush() {
    fallbackLeft_ = 0;
    if (bytes_.empty()) return;
    const auto page = pageOfFont_.find(group_.font);
    text_ += decoder("CP" + std::to_string(page == pageOfFont_.end() ? westernPage : page->second)).decode(bytes_);
    bytes_.clear();
  }

  void flushUtf16() {
    if (!utf16_.empty()) text_ += decoder("UTF-16LE").decode(std::exchange(utf16_, {}));
  }

  Decoder& decoder(const std::string& encoding) { return decoders_.try_emplace(encoding, encoding).first->second; }

  std::string_view rest_;
  Group group_;
  std::vector<Group> outer_;
  std::map<int, int> pageOfFont_;
  std::map<std::string, Decoder> decoders_;
  int fallbackLeft_ = 0;
  // A character may take several bytes or units, so runs of them are decoded together.
  std::string bytes_;
  std::string utf16_;
  std::string text_;
};

}  // namespace

std::optional<RtfText> findRtfText(std::string_view bytes) {
  const std::size_t start = bytes.find("{\\rtf");
  if (start == std::string_view::npos) return std::nullopt;
  return RtfReader(bytes.substr(start)).read();
}

}  // namespace qsc::source
