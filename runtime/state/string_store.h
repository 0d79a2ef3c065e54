#pragma once

#include <span>
#include <string>
#include <vector>

#include "runtime/abi/entry_points.h"
#include "runtime/kernel/memory.h"

namespace qsc::runtime {

/// The text behind string values: the model's literals, then those made as it runs, which are collected when unused.
class Strings {
 public:
  Strings(std::span<const std::string> literals, MemoryBudget& budget) : literals_(literals), budget_(budget) {}

  [[nodiscard]] Value add(std::string text);
  /// The reference holds until the next `add`.
  [[nodiscard]] const std::string& text(Value string) const;

  [[nodiscard]] bool worthCollecting() const { return bytes_ > collectAt_; }
  void mark(Value value);
  /// Frees those not marked since the last sweep. `valuesSeen` spaces out the collections of a large model.
  void sweep(std::size_t valuesSeen);

 private:
  enum class State : std::uint8_t { Free, Unmarked, Marked };
  struct Made {
    std::string text;
    State state = State::Free;
  };
  static constexpr std::size_t leastCollection = 1U << 20U;

  std::span<const std::string> literals_;
  MemoryBudget& budget_;
  std::vector<Made> made_;
  std::vector<std::uint32_t> free_;
  std::size_t bytes_ = 0;
  std::size_t collectAt_ = leastCollection;
};

/// Frees the strings that nothing in the run, and nothing on the stack up to Calls::stackBase, refers to.
void collectStrings(Instance& run);

/// The number that a string starts with, or 0.
[[nodiscard]] double leadingNumber(const std::string& written);
[[nodiscard]] bool startsWithNumber(const std::string& written);

}  // namespace qsc::runtime
