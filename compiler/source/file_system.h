#pragma once

#include <cstddef>
#include <filesystem>
#include <map>
#include <string>
#include <vector>

namespace qsc::source {

/// Where a model's files come from. A relative path starts at the working directory.
class FileSystem {
 public:
  virtual ~FileSystem() = default;

  /// Absolute, with links followed as far as the path exists. Empty if they cannot be followed.
  [[nodiscard]] virtual std::filesystem::path resolve(const std::filesystem::path& path) const = 0;
  /// Of what the path leads to.
  [[nodiscard]] virtual std::filesystem::file_type typeOf(const std::filesystem::path& path) const = 0;
  [[nodiscard]] virtual std::vector<std::string> namesIn(const std::filesystem::path& folder) const = 0;
  /// Stops soon after `most` bytes. Throws std::system_error, which names the file.
  [[nodiscard]] virtual std::string read(const std::filesystem::path& path, std::size_t most) const = 0;
};

class DiskFiles final : public FileSystem {
 public:
  [[nodiscard]] std::filesystem::path resolve(const std::filesystem::path& path) const override;
  [[nodiscard]] std::filesystem::file_type typeOf(const std::filesystem::path& path) const override;
  [[nodiscard]] std::vector<std::string> namesIn(const std::filesystem::path& folder) const override;
  [[nodiscard]] std::string read(const std::filesystem::path& path, std::size_t most) const override;
};

/// Files held in memory. They may hide those of another file system, as an editor's unsaved buffers hide the disk's.
class MemoryFiles final : public FileSystem {
 public:
  MemoryFiles() = default;
  explicit MemoryFiles(const FileSystem& beneath) : beneath_(&beneath) {}

  void write(const std::filesystem::path& path, std::string bytes) { files_[resolve(path)] = std::move(bytes); }
  void remove(const std::filesystem::path& path) { files_.erase(resolve(path)); }

  [[nodiscard]] std::filesystem::path resolve(const std::filesystem::path& path) const override;
  [[nodiscard]] std::filesystem::file_type typeOf(const std::filesystem::path& path) const override;
  [[nodiscard]] std::vector<std::string> namesIn(const std::filesystem::path& folder) const override;
  [[nodiscard]] std::string read(const std::filesystem::path& path, std::size_t most) const override;

 private:
  const FileSystem* beneath_ = nullptr;
  std::map<std::filesystem::path, std::string> files_;
};

/// Both are resolved.
[[nodiscard]] bool liesUnder(const std::filesystem::path& path, const std::filesystem::path& folder);

/// The folder, besides the working directory, in which a model may use files. It is resolved.
[[nodiscard]] std::filesystem::path ownFolderOf(const std::filesystem::path& model, const FileSystem& files);

}  // namespace qsc::source
