#include "runtime/host/merge.h"

#include <fmt/format.h>

#include <set>

#include "runtime/experiment/errors.h"
#include "runtime/experiment/first_stopping.h"
#include "runtime/experiment/tally.h"
#include "runtime/host/folder.h"

namespace qsc::host {

using namespace experiment;

namespace {

/// The jobs that a folder lacks, in bounded memory.
class Gaps {
 public:
  explicit Gaps(const PartHeader& header) : scenarios_(scenarioCount(header.plan)), shards_(header.shards) {}

  /// From `first` up to, but without, `end`.
  void add(std::int64_t first, std::int64_t end) {
    if (first >= end) return;
    jobs_ += end - first;
    for (std::int64_t job = first; job < std::min(end, first + mostShardsFound); ++job) {
      if (std::ssize(lackingShards_) == std::min(shards_, mostShardsFound)) break;
      lackingShards_.insert(shardOfJob(job, scenarios_, shards_));
    }
    const std::int64_t from = first / scenarios_ + 1;
    const bool joinsLast = rangeCount_ > 0 && from <= last_.second + 1;
    last_ = {joinsLast ? last_.first : from, (end - 1) / scenarios_ + 1};
    if (!joinsLast) ++rangeCount_;
    if (rangeCount_ > mostRangesKept) return;
    ranges_.resize(rangeCount_);
    ranges_.back() =
        last_.first == last_.second ? std::to_string(last_.first) : fmt::format("{}-{}", last_.first, last_.second);
  }

  [[nodiscard]] std::string message(const std::string& folder, std::int64_t allJobs) const {
    if (jobs_ == 0) return "";
    std::string text = fmt::format("error: {} of {} replications are missing from `{}`: {}\n", jobs_, allJobs, folder,
                                   shortList(ranges_, rangeCount_));
    if (shards_ == 1) return text + "note: run the experiment again to add them\n";
    std::vector<std::string> shards;
    shards.reserve(lackingShards_.size());
    for (const std::int64_t shard : lackingShards_) shards.push_back(fmt::format("{}/{}", shard, shards_));
    return text + fmt::format("note: to add them, run the experiment again with --shard {}\n",
                              shortList(shards, std::ssize(shards)));
  }

 private:
  static constexpr std::int64_t mostRangesKept = 20;
  static constexpr std::int64_t mostShardsFound = 100'000;

  std::int64_t scenarios_;
  std::int64_t shards_;
  std::int64_t jobs_ = 0;
  std::set<std::int64_t> lackingShards_;
  std::pair<std::int64_t, std::int64_t> last_;  ///< The latest range of replications.
  std::int64_t rangeCount_ = 0;
  std::vector<std::string> ranges_;
};

}  // namespace

Findings merge(const std::vector<std::string>& folders, const runtime::RunOptions& local, WrittenFiles* written) {
  const std::atomic<bool>* interrupt = local.interrupt;
  const std::string folder = fmt::format("{}", fmt::join(folders, "`, `"));
  FolderReader kept(folders, *local.program);
  if (!kept.emptyFolders().empty())
    throw FileError(fmt::format("the folder `{}` holds no results", kept.emptyFolders().front()));
  const PartHeader& header = *kept.header();
  const std::int64_t jobs = header.plan.replications * scenarioCount(header.plan);

  Plan plan = header.plan;
  plan.run.maxMemory = std::max(plan.run.maxMemory, local.maxMemory);
  Tally tally(plan);
  std::optional<FirstReleaseStop> firstStop;
  if (plan.precision && kept.isAllFromFirstRelease()) firstStop.emplace(plan);
  Gaps gaps(header);
  std::int64_t expected = 0;
  bool wanted = true;
  while (wanted && kept.nextJob().value_or(jobs) < jobs) {
    if (interrupt != nullptr && *interrupt) throw RunFailed({.ending = runtime::Ending::Interrupted});
    const std::int64_t job = *kept.nextJob();
    if (header.plan.precision && job != expected) break;
    gaps.add(expected, job);
    expected = job + 1;
    const Sample sample = kept.take();
    wanted = tally.add(job, sample);
    if (firstStop) wanted = firstStop->add(job, sample);
    if (written != nullptr) written->add(sample.files);
  }

  Findings findings = tally.finish();
  findings.warmup = header.warmup;
  findings.plan.run.interrupt = interrupt;
  findings.plan.run.maxMemory = header.plan.run.maxMemory;
  findings.plan.run.disk = local.disk;
  findings.plan.run.allowFiles = local.allowFiles;
  if (local.disk != nullptr) findings.changedData = kept.changedData(*local.disk);
  if (!header.plan.precision) {
    gaps.add(expected, jobs);
    findings.shortfall = gaps.message(folder, jobs);
  } else if (wanted && expected < jobs) {
    findings.shortfall = fmt::format("error: replication {} is missing from `{}`; run the experiment again to go on\n",
                                     expected / scenarioCount(header.plan) + 1, folder);
  }
  return findings;
}

}  // namespace qsc::host
