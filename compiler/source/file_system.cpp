#include "compiler/source/file_system.h"

#include <algorithm>
#include <array>
#include <cerrno>
#include <cstdio>
#include <memory>
#include <system_error>

namespace qsc::source {
namespace {

namespace fs = std::filesystem;

[[noreturn]] void failToRead(const fs::path& path, int code) {
  throw std::system_error(code, std::generic_category(), "cannot read " + path.string());
}

fs::path withoutLastSlash(const fs::path& path) { return path.has_filename() ? path : path.parent_path(); }

}  // namespace

fs::path DiskFiles::resolve(const fs::path& path) const {
  std::error_code error;
  return withoutLastSlash(fs::weakly_canonical(fs::absolute("." / path, error), error));
}

fs::file_type DiskFiles::typeOf(const fs::path& path) const {
  std::error_code error;
  return fs::status(path, error).type();
}

std::vector<std::string> DiskFiles::namesIn(const fs::path& folder) const {
  std::vector<std::string> names;
  std::error_code error;
  for (fs::directory_iterator entry("." / folder, error), end; !error && entry != end; entry.increment(error)) {
    names.push_back(entry->path().filename());
  }
  return names;
}

std::string DiskFiles::read(const fs::path& path, std::size_t most) const {
  const std::unique_ptr<std::FILE, int (*)(std::FILE*)> file(std::fopen(path.c_str(), "rb"), std::fclose);
  if (!file) failToRead(path, errno);
  std::string bytes;
  std::array<char, 65536> buffer;
  while (bytes.size() <= most && std::feof(file.get()) == 0) {
    const std::size_t count = std::fread(buffer.data(), 1, buffer.size(), file.get());
    if (std::ferror(file.get()) != 0) failToRead(path, errno);
    bytes.append(buffer.data(), count);
  }
  return bytes;
}

fs::path MemoryFiles::resolve(const fs::path& path) const {
  return beneath_ != nullptr ? beneath_->resolve(path) : withoutLastSlash(("/" / path).lexically_normal());
}

fs::file_type MemoryFiles::typeOf(const fs::path& path) const {
  const fs::path wanted = resolve(path);
  const auto found = files_.lower_bound(wanted);
  if (found != files_.end() && liesUnder(found->first, wanted))
    return found->first == wanted ? fs::file_type::regular : fs::file_type::directory;
  return beneath_ != nullptr ? beneath_->typeOf(path) : fs::file_type::not_found;
}

std::vector<std::string> MemoryFiles::namesIn(const fs::path& folder) const {
  std::vector<std::string> names = beneath_ != nullptr ? beneath_->namesIn(folder) : std::vector<std::string>();
  const fs::path resolved = resolve(folder);
  for (const auto& [path, bytes] : files_) {
    if (liesUnder(path, resolved)) names.push_back(*path.lexically_relative(resolved).begin());
  }
  return names;
}

std::string MemoryFiles::read(const fs::path& path, std::size_t most) const {
  if (const auto found = files_.find(resolve(path)); found != files_.end()) return found->second.substr(0, most + 1);
  if (beneath_ == nullptr) failToRead(path, ENOENT);
  return beneath_->read(path, most);
}

bool liesUnder(const fs::path& path, const fs::path& folder) {
  return !folder.empty() && std::ranges::mismatch(folder, path).in1 == folder.end();
}

fs::path ownFolderOf(const fs::path& model, const FileSystem& files) {
  const fs::path folder = files.resolve(model.parent_path());
  // A model that is piped in, as `/dev/stdin` or `/dev/fd/63`, gets no right to the devices beside it.
  return folder == "/dev" || liesUnder(folder, "/proc") ? files.resolve({}) : folder;
}

}  // namespace qsc::source
