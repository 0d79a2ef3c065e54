#pragma once

#include <cerrno>
#include <cstdlib>
#include <filesystem>
#include <fstream>
#include <string>
#include <string_view>
#include <system_error>

namespace qsc::testing {

/// A new folder, removed with all that it holds.
class Scratch {
 public:
  Scratch() {
    if (mkdtemp(path_.data()) == nullptr) throw std::system_error(errno, std::generic_category(), path_);
  }
  Scratch(const Scratch&) = delete;
  Scratch& operator=(const Scratch&) = delete;
  ~Scratch() { std::filesystem::remove_all(path_); }

  [[nodiscard]] const std::string& path() const { return path_; }
  [[nodiscard]] std::string operator/(const std::string& name) const { return path_ + '/' + name; }

  void write(const std::string& name, std::string_view bytes) const {
    std::ofstream file(*this / name, std::ios::binary);
    if (!(file << bytes << std::flush)) throw std::system_error(errno, std::generic_category(), name);
  }

 private:
  std::string path_ = std::filesystem::temp_directory_path() / "qsc-test-XXXXXX";
};

}  // namespace qsc::testing
