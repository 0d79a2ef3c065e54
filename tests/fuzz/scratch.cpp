#include "tests/fuzz/scratch.h"

#include <cerrno>
#include <cstdlib>
#include <fstream>
#include <system_error>

namespace qsc::fuzz {

std::vector<std::string_view> filesIn(std::string_view input) {
  constexpr std::size_t mostFiles = 4;
  std::vector<std::string_view> files;
  while (files.size() + 1 < mostFiles) {
    const std::size_t end = input.find('\f');
    if (end == std::string_view::npos) break;
    files.push_back(input.substr(0, end));
    input.remove_prefix(end + 1);
  }
  files.push_back(input);
  return files;
}

Scratch::Scratch() {
  std::string pattern = std::filesystem::temp_directory_path() / "qsc-fuzz-XXXXXX";
  if (mkdtemp(pattern.data()) == nullptr) throw std::system_error(errno, std::generic_category(), pattern);
  path_ = pattern;
}

Scratch::~Scratch() { std::filesystem::remove_all(path_); }

void Scratch::write(const std::string& name, std::string_view bytes) const {
  std::ofstream file(path_ / name, std::ios::binary);
  if (!(file << bytes << std::flush)) throw std::system_error(errno, std::generic_category(), name);
}

}  // namespace qsc::fuzz
