#include "runtime/data/line_reader.h"

#include <fcntl.h>
#include <poll.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <system_error>

namespace qsc::data {

bool isUtf16OrBinary(std::string_view start) {
  return start.starts_with("\xFF\xFE") || start.starts_with("\xFE\xFF") || start.find('\0') != std::string_view::npos;
}

// Without O_NONBLOCK, opening a named pipe would wait for its writer.
LineReader::LineReader(const std::string& path)
    : name_(path.empty() ? "the standard input" : "`" + path + "`"),
      descriptor_(path.empty() ? dup(STDIN_FILENO) : open(path.c_str(), O_RDONLY | O_NONBLOCK)) {
  if (descriptor_ < 0) fail();
}

LineReader::~LineReader() { close(descriptor_); }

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
    if (number_ == 0 && searched == 0 && isUtf16OrBinary(buffer_)) {
      throw TextError(name_ + " is UTF-16 (\"Unicode text\") or binary; save it as plain text in UTF-8");
    }
    end = more ? buffer_.find('\n', searched) : searched;
  }

  std::string_view line = std::string_view(buffer_).substr(delivered_, end - delivered_);
  delivered_ = std::min(end + 1, buffer_.size());
  if (line.ends_with('\r')) line.remove_suffix(1);
  if (++number_ == 1 && line.starts_with(byteOrderMark)) line.remove_prefix(byteOrderMark.size());
  return std::string(line);
}

bool LineReader::readMore(const std::function<void()>& meanwhile) {
  constexpr int patienceInMilliseconds = 20;
  std::array<char, 1 << 14> chunk;
  for (;;) {
    meanwhile();
    pollfd input{.fd = descriptor_, .events = POLLIN};
    if (poll(&input, 1, patienceInMilliseconds) <= 0) continue;
    if (const ssize_t size = read(descriptor_, chunk.data(), chunk.size()); size >= 0) {
      buffer_.append(chunk.data(), static_cast<std::size_t>(size));
      return size > 0;
    }
    if (errno != EAGAIN && errno != EINTR) fail();
  }
}

void LineReader::fail() const {
  const int errorNumber = errno;
  throw std::system_error(errorNumber, std::generic_category(), "cannot read " + name_);
}

}  // namespace qsc::data
