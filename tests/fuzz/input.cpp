#include "tests/fuzz/input.h"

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

}  // namespace qsc::fuzz
