#pragma once

#include <cstdint>
#include <deque>
#include <string>
#include <string_view>
#include <vector>

namespace qsc {

/// Bytes `begin` up to `end` of a SourceSet, whose files share one space of offsets.
struct Range {
  std::uint32_t begin = 0;
  std::uint32_t end = 0;
};

/// A place as its author sees it: lines and columns count from 1, and a column is a character.
struct Position {
  std::uint32_t file = 0;
  std::uint32_t line = 1;
  std::uint32_t column = 1;
};

struct SourceFile {
  std::string name;
  std::string text;  ///< Valid UTF-8 with LF line ends.
  std::uint32_t offset = 0;
  std::vector<std::uint32_t> lineStarts;
  /// The characters before each multiple of some hundred bytes, so that columns are quick to find in a long line.
  std::vector<std::uint32_t> milestones;
  std::string saved;  ///< The text before ligatures and the like were spelled out. Stored results know the model by it.
};

/// The text of a model and of the files that it includes. The model itself is file 0.
class SourceSet {
 public:
  /// The result stays valid as more files are added.
  const SourceFile& add(std::string name, std::string text, std::string saved = {});

  [[nodiscard]] const std::deque<SourceFile>& files() const { return files_; }
  [[nodiscard]] Position position(Range range) const;
  [[nodiscard]] std::string_view text(Range range) const;
  [[nodiscard]] std::string_view line(Position position) const;

 private:
  std::deque<SourceFile> files_;
};

}  // namespace qsc
