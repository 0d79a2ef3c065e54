// libFuzzer changes bytes, and so nearly always spoils the syntax of a text. These mutations change whole words and
// lines as well, which gets an input past the parser to the code behind it.

#include <algorithm>
#include <array>
#include <cctype>
#include <random>

#include "tests/fuzz/input.h"

extern "C" std::size_t LLVMFuzzerMutate(std::uint8_t* data, std::size_t size, std::size_t capacity);

namespace qsc::fuzz {
namespace {

constexpr auto edgeNumbers = std::to_array<std::string_view>({"0",
                                                              "1",
                                                              "2",
                                                              "-1",
                                                              "0.5",
                                                              "999",
                                                              "1000",
                                                              "32768",
                                                              "100000",
                                                              "999999999",
                                                              "2147483647",
                                                              "2147483648",
                                                              "-2147483648",
                                                              "4294967296",
                                                              "9007199254740993",
                                                              "9223372036854775807",
                                                              "18446744073709551615",
                                                              "1e18",
                                                              "1e308",
                                                              "-1e308",
                                                              "1e999",
                                                              "1e-320",
                                                              "(1/0)",
                                                              "(0/0)",
                                                              "nan",
                                                              ""});

bool inWord(char byte) { return std::isalnum(static_cast<unsigned char>(byte)) != 0 || byte == '.' || byte == '_'; }
bool inOperand(char byte) { return byte > ' ' && byte != ','; }
bool inLine(char byte) { return byte != '\n'; }

class Mutator {
 public:
  Mutator(std::string_view text, unsigned seed) : text_(text), dice_(seed) {}

  /// Whether to leave this mutation to libFuzzer.
  bool passes() { return text_.empty() || below(5) < 2; }

  /// Changes the text, taking what it adds from `donor`.
  void mutate(std::string_view donor) {
    if (text_.empty() || donor.empty()) return;
    switch (below(8)) {
      case 0:
      case 1: replace(number(), edgeNumbers[below(edgeNumbers.size())]); break;
      case 2: replace(run(text_, inWord), run(donor, inWord)); break;
      case 3:
      case 4: replace(run(text_, inOperand), run(donor, inOperand)); break;
      case 5: replace(run(text_, inLine), ""); break;
      case 6: replace(run(text_, inLine).substr(0, 0), std::string(run(donor, inLine)) + '\n'); break;
      default: {
        const std::string_view operand = run(text_, inOperand);
        replace(operand.substr(operand.size()), ',' + std::string(run(donor, inOperand)));
      }
    }
  }

  std::size_t copyTo(std::uint8_t* data, std::size_t capacity) const {
    return text_.copy(reinterpret_cast<char*>(data), capacity);
  }

 private:
  std::size_t below(std::size_t end) { return std::uniform_int_distribution<std::size_t>(0, end - 1)(dice_); }

  /// The run of such bytes at or after `from`.
  static std::string_view runFrom(std::string_view text, std::size_t from, bool (*belongs)(char)) {
    const auto* begin = std::find_if(text.begin() + from, text.end(), belongs);
    while (begin != text.begin() && belongs(begin[-1])) --begin;
    return {begin, std::find_if_not(begin, text.end(), belongs)};
  }

  std::string_view run(std::string_view text, bool (*belongs)(char)) {
    return runFrom(text, below(text.size()), belongs);
  }

  std::string_view number() {
    return run(text_, [](char byte) { return (byte >= '0' && byte <= '9') || byte == '.'; });
  }

  void replace(std::string_view part, std::string_view by) {
    text_.replace(part.data() - text_.data(), part.size(), by);
  }

  std::string text_;
  std::mt19937 dice_;
};

}  // namespace
}  // namespace qsc::fuzz

extern "C" std::size_t LLVMFuzzerCustomMutator(std::uint8_t* data, std::size_t size, std::size_t capacity,
                                               unsigned seed) {
  const std::string_view text = qsc::fuzz::bytesAt(data, size);
  qsc::fuzz::Mutator mutator(text, seed);
  if (mutator.passes()) return LLVMFuzzerMutate(data, size, capacity);
  mutator.mutate(text);
  return mutator.copyTo(data, capacity);
}

extern "C" std::size_t LLVMFuzzerCustomCrossOver(const std::uint8_t* data, std::size_t size, const std::uint8_t* other,
                                                 std::size_t otherSize, std::uint8_t* out, std::size_t capacity,
                                                 unsigned seed) {
  qsc::fuzz::Mutator mutator(qsc::fuzz::bytesAt(data, size), seed);
  mutator.mutate(qsc::fuzz::bytesAt(other, otherSize));
  return mutator.copyTo(out, capacity);
}
