#include "runtime/engine/string_store.h"

#include <algorithm>
#include <charconv>
#include <cmath>

namespace qsc::runtime {

Value Strings::add(std::string text) {
  const std::size_t bytes = sizeof(Made) + text.size();
  budget_.charge(static_cast<double>(bytes));
  bytes_ += bytes;
  if (free_.empty()) {
    free_.push_back(static_cast<std::uint32_t>(made_.size()));
    made_.emplace_back();
  }
  const std::uint32_t index = free_.back();
  free_.pop_back();
  made_[index] = {std::move(text), State::Unmarked};
  return Value::string(static_cast<std::uint32_t>(literals_.size()) + index);
}

const std::string& Strings::text(Value string) const {
  const std::size_t index = string.stringIndex();
  return index < literals_.size() ? literals_[index] : made_[index - literals_.size()].text;
}

void Strings::pin() {
  for (Made& made : made_) {
    if (made.state != State::Free) made.state = State::Pinned;
  }
}

void Strings::mark(Value value) {
  if (!value.isString() || value.stringIndex() < literals_.size()) return;
  State& state = made_[value.stringIndex() - literals_.size()].state;
  if (state == State::Unmarked) state = State::Marked;
}

void Strings::sweep(std::size_t valuesSeen) {
  for (std::uint32_t index = 0; index < made_.size(); ++index) {
    Made& made = made_[index];
    if (made.state == State::Unmarked) {
      const std::size_t bytes = sizeof(Made) + made.text.size();
      budget_.refund(static_cast<double>(bytes));
      bytes_ -= bytes;
      std::string().swap(made.text);
      made.state = State::Free;
      free_.push_back(index);
    } else if (made.state == State::Marked) {
      made.state = State::Unmarked;
    }
  }
  collectAt_ = 2 * bytes_ + std::max(leastCollection, valuesSeen * sizeof(Value));
}

double leadingNumber(const std::string& text) {
  std::size_t start = std::min(text.find_first_not_of(" \t"), text.size());
  if (start < text.size() && text[start] == '+') ++start;
  double number = 0;
  std::from_chars(text.data() + start, text.data() + text.size(), number);
  return std::isfinite(number) ? number : 0;
}

}  // namespace qsc::runtime
