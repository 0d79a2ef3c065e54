#pragma once

#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

namespace qsc::fuzz {

[[nodiscard]] inline std::string_view bytesAt(const std::uint8_t* data, std::size_t size) {
  return {reinterpret_cast<const char*>(data), size};
}

/// One input stands for several files, with a form feed between them. There is always at least one.
[[nodiscard]] std::vector<std::string_view> filesIn(std::string_view input);

/// A new folder, removed with all that it holds. The fuzzers choose the names in it; their input never does.
class Scratch {
 public:
  Scratch();
  Scratch(const Scratch&) = delete;
  Scratch& operator=(const Scratch&) = delete;
  ~Scratch();

  [[nodiscard]] const std::filesystem::path& path() const { return path_; }
  void write(const std::string& name, std::string_view bytes) const;

 private:
  std::filesystem::path path_;
};

}  // namespace qsc::fuzz
