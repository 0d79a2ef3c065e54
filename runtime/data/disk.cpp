#include "runtime/data/disk.h"

#include <utility>

namespace qsc::data {
namespace {

class TextInMemory final : public Input {
 public:
  explicit TextInMemory(std::shared_ptr<const std::string> text) : text_(std::move(text)) {}

  std::optional<std::size_t> read(std::span<char> bytes) override {
    const std::size_t size = text_->copy(bytes.data(), bytes.size(), delivered_);
    delivered_ += size;
    return size;
  }

 private:
  std::shared_ptr<const std::string> text_;
  std::size_t delivered_ = 0;
};

}  // namespace

std::unique_ptr<Input> inputOf(std::shared_ptr<const std::string> text) {
  return std::make_unique<TextInMemory>(std::move(text));
}

}  // namespace qsc::data
