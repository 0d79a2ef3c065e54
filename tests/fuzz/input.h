#pragma once

#include <cstddef>
#include <cstdint>
#include <string_view>
#include <vector>

namespace qsc::fuzz {

[[nodiscard]] inline std::string_view bytesAt(const std::uint8_t* data, std::size_t size) {
  return {reinterpret_cast<const char*>(data), size};
}

/// One input stands for several files, with a form feed between them. There is always at least one.
[[nodiscard]] std::vector<std::string_view> filesIn(std::string_view input);

}  // namespace qsc::fuzz
