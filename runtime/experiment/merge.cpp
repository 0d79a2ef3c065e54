#include "runtime/experiment/merge.h"

#include <fmt/format.h>

#include <set>

#include "runtime/experiment/errors.h"
#include "runtime/experiment/folder.h"
#include "runtime/experiment/tally.h"

namespace qsc::experiment {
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

Findings merge(const std::string& folder, const std::atomic<bool>* interrupt) {
  FolderReader kept(folder);
  if (!kept.header()) throw FileError(fmt::format("the folder `{}` holds no results", folder));
  const PartHeader& header = *kept.header();
  const std::int64_t jobs = header.plan.replications * scenarioCount(header.plan);

  Tally tally(header.plan);
  Gaps gaps(header);
  std::int64_t expected = 0;
  bool wanted = true;
  while (wanted && kept.nextJob().value_or(jobs) < jobs) {
    if (interrupt != nullptr && *interrupt) throw RunFailed({.ending = runtime::Ending::Interrupted});
    const std::int64_t job = *kept.nextJob();
    if (header.plan.precision && job != expected) break;
    gaps.add(expected, job);
    expected = job + 1;
    wanted = tally.add(job, kept.take());
  }

  Findings findings = tally.finish();
  findings.warmup = header.warmup;
  findings.plan.run.interrupt = interrupt;
  if (!header.plan.precision) {
    gaps.add(expected, jobs);
    findings.shortfall = gaps.message(folder, jobs);
  } else if (wanted && expected < jobs) {
    findings.shortfall = fmt::format("error: replication {} is missing from `{}`; run the experiment again to go on\n",
                                     expected / scenarioCount(header.plan) + 1, folder);
  }
  return findings;
}

}  // namespace qsc::experiment
