#include "runtime/data/line_reader.h"

#include <algorithm>
#include <utility>

namespace qsc::data {

LineReader::LineReader(std::unique_ptr<Input> input, const std::string& path)
    : input_(std::move(input)), name_(path.empty() ? "the standard input" : "`" + path + "`") {}

std::optional<std::string> LineReader::next(const std::function<void()>& meanwhile) {
  std::size_t end = buffer_.find('\n', delivered_);
  while (end == std::string::npos) {
    buffer_.erase(0, delivered_);
    delivered_ = 0;
    const std::size_t searched = buffer_.size();
    if (searched > mostMegabytesInLine << 20U) {
      throw TextError("line " + std::to_string(number_ + 1) + " of " + name_ + " is longer than the limit of " +
                      std::to_string(mostMegabytesInLine) + " MB");
    }
    const bool more = readMore(meanwhile);
    if (buffer_.empty()) return std::nullopt;
    if (number_ == 0 && searched == 0 && isBinary(buffer_)) {
      throw TextError(name_ + " is binary, or UTF-16 with no byte order mark; save it as plain text in UTF-8");
    }
    end = more ? buffer_.find('\n', searched) : searched;
  }

  std::string_view line = std::string_view(buffer_).substr(delivered_, end - delivered_);
  delivered_ = std::min(end + 1, buffer_.size());
  if (line.ends_with('\r')) line.remove_suffix(1);
  ++number_;
  return std::string(line);
}

bool LineReader::readMore(const std::function<void()>& meanwhile) {
  for (;;) {
    meanwhile();
    const std::optional<std::string_view> text = input_.next();
    if (!text) return false;
    buffer_ += *text;
    if (!text->empty()) return true;
  }
}

}  // namespace qsc::data
