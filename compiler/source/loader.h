#pragma once

#include <cstddef>
#include <filesystem>
#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "compiler/diagnostics/diagnostics.h"
#include "compiler/diagnostics/source_set.h"
#include "compiler/source/decoder.h"

namespace qsc::source {

inline constexpr std::size_t mostMegabytes = 16;
inline constexpr std::size_t mostBytes = mostMegabytes << 20U;
inline constexpr std::size_t deepestInclude = 16;
inline constexpr std::size_t mostIncludes = 10'000;

/// Stops soon after `mostBytes`. Throws std::system_error, which names the file.
[[nodiscard]] std::string readBytes(const std::filesystem::path& path);

/// Brings a model and the files that it includes into a SourceSet, within the limits on their size.
class Loader {
 public:
  /// Throws std::invalid_argument for an unknown encoding.
  Loader(const std::string& encoding, SourceSet& sources, Diagnostics& diagnostics);

  /// Returns null after reporting why the bytes hold no text to parse.
  const SourceFile* loadModel(std::string name, std::string_view bytes);

  /// Hands the file to `read`, or reports at `where` why not. `name` is relative to the file being read.
  void include(std::string name, Range where, const std::function<void(const SourceFile&)>& read);

  /// Counts text that a macro adds. Returns false, having reported it once, past the limit.
  bool charge(std::size_t bytes, Range where);

  /// A limit was passed, so there is no use in reading on.
  [[nodiscard]] bool exhausted() const { return exhausted_; }

 private:
  const SourceFile* addFile(std::string name, std::string_view bytes);
  std::string decodeText(std::string_view bytes);

  Decoder decoder_;
  SourceSet& sources_;
  Diagnostics& diagnostics_;
  std::vector<std::filesystem::path> open_;
  std::size_t bytes_ = 0;
  std::size_t includes_ = 0;
  bool exhausted_ = false;
};

}  // namespace qsc::source
