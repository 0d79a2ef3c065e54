#pragma once

#include <filesystem>
#include <string>
#include <string_view>

namespace qsc::link {

/// The files that come with the compiler: the runtime, as bitcode and as an archive, and the C and C++ libraries.
class Kit {
 public:
  /// It lies at a fixed path from the compiler, so that the two can be moved together.
  explicit Kit(const char* programName);

  [[nodiscard]] std::filesystem::path runtimeBitcode() const { return folder_ / "runtime.bc"; }
  /// Links a model's object code into a static executable, in this process, and returns its bytes.
  [[nodiscard]] std::string link(std::string_view object) const;

 private:
  std::filesystem::path folder_;
};

}  // namespace qsc::link
