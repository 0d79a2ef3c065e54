#pragma once

#include <csignal>
#include <filesystem>
#include <string>
#include <string_view>

/// All of these throw std::system_error, with the path in its message.
namespace qsc::link {

/// A new, private folder that is removed with all in it. Ctrl-C and SIGTERM wait until then, so it is never left
/// behind.
class ScratchFolder {
 public:
  explicit ScratchFolder(const std::filesystem::path& parent = std::filesystem::temp_directory_path());
  ScratchFolder(const ScratchFolder&) = delete;
  ScratchFolder& operator=(const ScratchFolder&) = delete;
  ~ScratchFolder();

  [[nodiscard]] const std::filesystem::path& path() const { return path_; }

 private:
  std::filesystem::path path_;
  sigset_t signalsBefore_{};
};

[[nodiscard]] std::string readFile(const std::filesystem::path& path);

}  // namespace qsc::link
