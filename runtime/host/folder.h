#pragma once

#include <filesystem>
#include <memory>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "runtime/experiment/part_header.h"
#include "runtime/experiment/sample.h"

/// The folder of `--out`, in the format of docs/reference/results-folders.md. Each thread of each process
/// appends to a part of its own, so nothing is locked, even on a network file system. All failures throw FileError.
namespace qsc::host {

class PartWriter {
 public:
  /// The part is created along with its first sample.
  PartWriter(std::filesystem::path folder, const experiment::PartHeader& header);
  PartWriter(const PartWriter&) = delete;
  PartWriter& operator=(const PartWriter&) = delete;
  ~PartWriter();

  /// Jobs must rise. On return the sample is with the operating system, and outlives this process.
  void write(std::int64_t job, const experiment::Sample& sample);

 private:
  std::filesystem::path path_;
  std::string pending_;
  std::int64_t scenarios_;
  data::Disk* disk_;
  std::set<std::string> inputs_;  ///< Those whose fingerprints the part has.
  int descriptor_ = -1;
  std::shared_ptr<const experiment::Layout> layout_;
};

class PartReader;

/// Reads all the parts at once, in the order of their jobs, and keeps no file open.
class FolderReader {
 public:
  /// Refuses parts from another model, or whose options or data differ.
  FolderReader(const std::vector<std::string>& folders, const runtime::Program& program);
  FolderReader(const FolderReader&) = delete;
  FolderReader& operator=(const FolderReader&) = delete;
  ~FolderReader();

  /// That of the part with the most replications; empty if there is no part.
  [[nodiscard]] const std::optional<experiment::PartHeader>& header() const { return header_; }

  /// Refuses a plan whose replications would differ from those kept.
  void requireSameOptions(const experiment::Plan& plan) const;

  /// Likewise, if a file that they read has changed or is gone.
  void requireSameData(data::Disk& disk) const;
  /// The files that they read, and that are there to see with other contents.
  [[nodiscard]] std::vector<std::string> changedData(data::Disk& disk) const;

  [[nodiscard]] bool isAllFromFirstRelease() const { return isAllFromFirstRelease_; }
  [[nodiscard]] const std::vector<std::string>& emptyFolders() const { return emptyFolders_; }

  [[nodiscard]] std::optional<std::int64_t> nextJob() const;

  /// The sample of nextJob(). Where it was kept twice, one that finished wins over one that failed.
  [[nodiscard]] experiment::Sample take();

 private:
  void addPart(const std::filesystem::path& path, const runtime::Program& program);

  std::optional<experiment::PartHeader> header_;
  std::filesystem::path headerFolder_;
  std::size_t partsWithHeader_ = 0;
  bool isAllFromFirstRelease_ = true;
  std::vector<std::string> emptyFolders_;
  std::map<std::string, std::string> inputs_;       ///< Fingerprints by path.
  std::vector<std::unique_ptr<PartReader>> parts_;  ///< A heap, with the earliest job first.
};

[[nodiscard]] bool isPartName(const std::string& name);

/// Creates the folder if it is not there, and makes sure that it can be written.
void prepareFolder(const std::filesystem::path& folder);

}  // namespace qsc::host
