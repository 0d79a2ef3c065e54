#include "runtime/host/folder.h"

#include <fcntl.h>
#include <fmt/format.h>
#include <unistd.h>

#include <algorithm>
#include <cerrno>
#include <fstream>
#include <functional>
#include <random>

#include "runtime/experiment/errors.h"
#include "runtime/experiment/record.h"

namespace qsc::host {

using namespace experiment;

namespace {

namespace fs = std::filesystem;
using report::Json;

/// Starts a line that names data files, so that they can be found without parsing the others.
constexpr std::string_view inputsOpening = R"({"inputs":)";

/// The format nests eight deep at most. Much deeper nesting would overflow the stack when a value is copied.
Json parseLine(std::string_view line) {
  return Json::parse(line, [](int depth, Json::parse_event_t /*event*/, Json& /*value*/) {
    if (depth > 8) throw Damaged("it nests too deeply");
    return true;
  });
}

std::string inputName(const std::string& path) { return path.empty() ? "the standard input" : "`" + path + "`"; }

}  // namespace

bool isPartName(const std::string& name) { return name.starts_with("part-") && name.ends_with(".jsonl"); }

PartWriter::PartWriter(fs::path folder, const PartHeader& header)
    : path_(std::move(folder)),
      pending_(report::dump(headerJson(header)) + '\n'),
      scenarios_(scenarioCount(header.plan)),
      disk_(header.plan.run.disk) {
  std::random_device random;
  path_ /= fmt::format("part-{:08x}{:08x}.jsonl", random(), random());
}

PartWriter::~PartWriter() {
  if (descriptor_ >= 0) close(descriptor_);
}

void PartWriter::write(std::int64_t job, const Sample& sample) {
  Json record = Json::object();
  for (const std::string& path : sample.files.read) {
    // Mending the data that a replication failed on must not cost the folder.
    if (sample.state != Sample::State::Done || !inputs_.insert(path).second) continue;
    const std::string name = path.empty() ? path : disk_->admit(path, data::Access::Read);
    record["inputs"].push_back(Json::array({bytesJson(path), disk_->fingerprint(name)}));
  }
  record["replication"] = job / scenarios_ + 1;
  record["scenario"] = job % scenarios_;
  addSample(record, sample, layout_);
  pending_ += report::dump(record) + '\n';

  const auto fail = [&] {
    const int errorNumber = errno;
    throw FileError(fmt::format("cannot write `{}`", path_.string()), errorNumber);
  };
  if (descriptor_ < 0) descriptor_ = open(path_.c_str(), O_WRONLY | O_CREAT | O_EXCL, 0666);
  if (descriptor_ < 0) fail();
  while (!pending_.empty()) {
    const ssize_t written = ::write(descriptor_, pending_.data(), pending_.size());
    if (written < 0) fail();
    pending_.erase(0, written);
  }
}

class PartReader {
 public:
  explicit PartReader(fs::path path) : path_(std::move(path)) {}

  /// Empty if the writer was killed before it had finished one.
  std::optional<PartHeader> readHeader(const runtime::Program& program) {
    std::optional<PartHeader> header;
    readLine([&](const Json& json) {
      header = headerOf(json, path_, path_.parent_path(), program);
      scenarios_ = scenarioCount(header->plan);
      isOfFirstRelease_ = header->fromFirstRelease;
    });
    return header;
  }

  /// Moves to the next sample, if there is one.
  bool advance() {
    return readLine([&](const Json& record) {
      const std::int64_t next = (wholeIn(record.at("replication"), 1, mostReplications) - 1) * scenarios_ +
                                wholeIn(record.at("scenario"), 0, scenarios_ - 1);
      if (next <= job) throw Damaged("it is out of order");
      job = next;
      sample = sampleOf(record, layout_);
      sample.fromFirstRelease = isOfFirstRelease_;
    });
  }

  /// Reads on to the end, and calls `use` with the path and the fingerprint of each file that a sample read.
  void forEachInput(const std::function<void(const std::string&, const std::string&)>& use) {
    const auto useAll = [&](const Json& record) {
      for (const Json& input : record.at("inputs")) use(bytesOf(input.at(0)), input.at(1).get<std::string>());
    };
    while (!isOfFirstRelease_ && readLine(useAll, inputsOpening)) {
    }
  }

  std::int64_t job = -1;
  Sample sample;

 private:
  /// A last line with no end was being written when its process was killed, and does not count. A line that does not
  /// begin with `opening` is passed over.
  bool readLine(const std::function<void(const Json&)>& use, std::string_view opening = {}) {
    std::size_t end = buffer_.find('\n', next_);
    while (end == std::string::npos) {
      buffer_.erase(0, std::exchange(next_, 0));
      const std::size_t searched = buffer_.size();
      if (!refill()) return false;
      end = buffer_.find('\n', searched);
    }
    const std::string_view line = std::string_view(buffer_).substr(next_, end - next_);
    next_ = end + 1;
    ++lineNumber_;
    const auto damaged = [&](std::string_view why) {
      return FileError(fmt::format("line {} of `{}` is damaged: {}; delete the file and run the experiment again",
                                   lineNumber_, path_.string(), why));
    };
    try {
      if (line.starts_with(opening)) use(parseLine(line));
    } catch (const Json::exception&) {
      throw damaged("it is not a record of a results folder");
    } catch (const Damaged& error) {
      throw damaged(error.what());
    }
    return true;
  }

  bool refill() {
    constexpr std::streamsize pieceSize = 16384;
    std::string piece(pieceSize, '\0');
    std::ifstream file(path_, std::ios::binary);
    file.seekg(offset_).read(piece.data(), pieceSize);
    if (!file.is_open() || file.bad()) {
      const int errorNumber = errno;
      throw FileError(fmt::format("cannot read `{}`", path_.string()), errorNumber);
    }
    buffer_.append(piece, 0, file.gcount());
    offset_ += file.gcount();
    return file.gcount() > 0;
  }

  fs::path path_;
  std::streamoff offset_ = 0;
  std::string buffer_;
  std::size_t next_ = 0;
  std::int64_t lineNumber_ = 0;
  std::int64_t scenarios_ = 1;
  bool isOfFirstRelease_ = false;
  std::shared_ptr<const Layout> layout_;
};

FolderReader::FolderReader(const std::vector<std::string>& folders, const runtime::Program& program) {
  for (const std::string& folder : folders) {
    std::error_code error;
    std::vector<fs::path> paths;
    for (const fs::directory_entry& entry : fs::directory_iterator(folder, error)) {
      if (isPartName(entry.path().filename()) && entry.is_regular_file()) paths.push_back(entry.path());
    }
    if (error) throw FileError(fmt::format("cannot read the folder `{}`", folder), error.value());
    std::ranges::sort(paths);
    const std::size_t before = partsWithHeader_;
    for (const fs::path& path : paths) addPart(path, program);
    if (partsWithHeader_ == before) emptyFolders_.push_back(folder);
  }
  std::ranges::make_heap(parts_, std::greater{}, &PartReader::job);
}

void FolderReader::addPart(const fs::path& path, const runtime::Program& program) {
  auto part = std::make_unique<PartReader>(path);
  std::optional<PartHeader> header = part->readHeader(program);
  if (!header) return;
  ++partsWithHeader_;
  isAllFromFirstRelease_ = isAllFromFirstRelease_ && header->fromFirstRelease;
  requireSameOptions(header->plan);
  const std::string folder = path.parent_path();
  if (header_ && header->plan.run.warmup != header_->plan.run.warmup) {
    throw FileError(fmt::format("`{}` holds results with a warm-up of {}, and others have {}", folder,
                                header->plan.run.warmup, header_->plan.run.warmup));
  }
  PartReader(*part).forEachInput([&](const std::string& input, const std::string& fingerprint) {
    if (inputs_.try_emplace(input, fingerprint).first->second == fingerprint) return;
    throw FileError(
        fmt::format("`{}` holds results for which {} was not as it was for others", folder, inputName(input)));
  });
  if (!header_ || header->plan.replications > header_->plan.replications) {
    header_ = std::move(header);
    headerFolder_ = folder;
  }
  if (part->advance()) parts_.push_back(std::move(part));
}

void FolderReader::requireSameData(data::Disk& disk) const {
  for (const auto& [path, fingerprint] : inputs_) {
    if (disk.fingerprint(path.empty() ? path : disk.admit(path, data::Access::Read)) == fingerprint) continue;
    throw FileError(fmt::format("`{}` holds results for other data: {} has changed since; use a new folder",
                                headerFolder_.string(), inputName(path)));
  }
}

std::vector<std::string> FolderReader::changedData(data::Disk& disk) const {
  std::vector<std::string> changed;
  for (const auto& [path, fingerprint] : inputs_) {
    try {
      const std::string name = path.empty() ? path : disk.admit(path, data::Access::Read);
      if (disk.kindOf(name) == data::FileKind::Regular && disk.fingerprint(name) != fingerprint)
        changed.push_back(path);
    } catch (const data::Refused&) {
      continue;
    }
  }
  return changed;
}

FolderReader::~FolderReader() = default;

void FolderReader::requireSameOptions(const Plan& plan) const {
  if (!header_) return;
  if (const std::optional<std::string> difference = differenceOf(header_->plan, plan))
    throw FileError(fmt::format("`{}` holds results for other options: {}", headerFolder_.string(), *difference));
}

std::optional<std::int64_t> FolderReader::nextJob() const {
  return parts_.empty() ? std::nullopt : std::optional(parts_.front()->job);
}

Sample FolderReader::take() {
  Sample taken;
  for (const auto job = nextJob(); nextJob() == job;) {
    std::ranges::pop_heap(parts_, std::greater{}, &PartReader::job);
    Sample& kept = parts_.back()->sample;
    const bool isFuller = kept.state == Sample::State::Done && taken.fromFirstRelease;
    if (taken.state != Sample::State::Done || isFuller) taken = std::move(kept);
    if (parts_.back()->advance()) {
      std::ranges::push_heap(parts_, std::greater{}, &PartReader::job);
    } else {
      parts_.pop_back();
    }
  }
  return taken;
}

void prepareFolder(const fs::path& folder) {
  std::error_code error;
  fs::create_directories(folder, error);
  if (!error && access(folder.c_str(), W_OK) != 0) error.assign(errno, std::generic_category());
  if (error) throw FileError(fmt::format("cannot write in the folder `{}`", folder.string()), error.value());
}

}  // namespace qsc::host
