#include "runtime/experiment/pilot.h"

#include <fmt/format.h>

#include <algorithm>
#include <deque>
#include <future>

#include "runtime/experiment/errors.h"
#include "runtime/stats/mser.h"

namespace qsc::experiment {
namespace {

constexpr int intervalsInChart = 200;
constexpr int intervalsInPilot = 500;
constexpr std::size_t mostIntervalsInPilot = 100'000;
constexpr std::uint64_t firstPilot = mostReplications + 1;  // Their random numbers are used by no replication.

class Observer final : public runtime::RunListener {
 public:
  explicit Observer(report::Timeline empty = report::Timeline()) : timeline(std::move(empty)) {}

  void report(report::Results results) override { last = std::move(results); }
  void snapshot(report::Results results) override { timeline.add(results); }

  std::optional<report::Results> last;
  report::Timeline timeline;
};

/// Empty if no time passed. The floor bounds the snapshots taken before a short last period.
std::optional<double> intervalFor(const report::Results& last, int intervals) {
  if (last.endTime <= last.startTime) return std::nullopt;
  return std::max(last.endTime - last.startTime, last.endTime / 100) / intervals;
}

bool replayInto(Observer& observer, runtime::RunOptions options) {
  const auto writesFiles = [](const abi::BlockDescription& block) {
    return block.type == "WRITE" || block.type == "CLOSE" || block.type == "BPUTPIC";
  };
  if (std::ranges::any_of(runtime::modelDescription().blocks, writesFiles)) return false;
  options.traceBlocks = false;
  return runtime::simulate(options, observer).ending == runtime::Ending::Done;
}

void runPilot(Observer& observer, const runtime::RunOptions& options) {
  runtime::Outcome outcome = runtime::simulate(options, observer);
  if (outcome.ending == runtime::Ending::Done) return;
  outcome.error +=
      fmt::format("note: that was a pilot run of --warmup auto; rerun it with: {}\n", optionsText(options));
  throw RunFailed(outcome);
}

/// The number waiting anywhere in the model, in each interval.
std::vector<double> totalWaiting(const runtime::RunOptions& options) {
  Observer observer{report::Timeline(mostIntervalsInPilot)};
  runPilot(observer, options);
  std::vector<double> total(observer.timeline.times().size());
  for (const auto& entry : observer.timeline.lengths()) {
    std::ranges::transform(total, entry.second, total.begin(), std::plus{});
  }
  return total;
}

std::optional<double> warmupFor(runtime::RunOptions options, int threads) {
  options.replication = firstPilot;
  Observer first;
  runPilot(first, options);
  if (!first.last) throw UsageError("--warmup auto needs a report: remove NP from the model's last START or RUN");
  options.every = intervalFor(*first.last, intervalsInPilot);
  if (!options.every) return std::nullopt;

  // Noise can look like a trend, so more pilots are added before the search is given up.
  std::vector<double> sum(mostIntervalsInPilot);
  for (const std::uint64_t pilots : {5, 10, 20}) {
    std::deque<std::future<std::vector<double>>> running;
    while (options.replication < firstPilot + pilots || !running.empty()) {
      for (; options.replication < firstPilot + pilots && std::ssize(running) < threads; ++options.replication) {
        running.push_back(std::async(std::launch::async, totalWaiting, options));
      }
      const std::vector<double> total = running.front().get();
      running.pop_front();
      sum.resize(std::min(sum.size(), total.size()));
      std::ranges::transform(sum, total, sum.begin(), std::plus{});
    }
    if (const auto dropped = stats::mser5(sum)) {
      return std::stod(fmt::format("{:.2e}", static_cast<double>(*dropped) * *options.every));
    }
  }
  return std::nullopt;
}

}  // namespace

Warmup chooseWarmup(const Plan& plan, int threads) {
  runtime::RunOptions options = plan.run;
  options.warmup = 0;
  options.every.reset();
  options.traceBlocks = options.handRun = options.percentiles = options.listNames = false;

  Warmup warmup;
  const std::vector<Scenario> scenarios = scenariosOf(plan);
  for (std::size_t index = 0; index < scenarios.size(); ++index) {
    options.settings = scenarios[index].settings;
    if (const std::optional<double> time = warmupFor(options, threads)) {
      warmup.time = std::max(warmup.time, *time);
    } else {
      warmup.unsettled.push_back(index);
    }
  }
  return warmup;
}

std::optional<report::Results> replay(const runtime::RunOptions& options) {
  Observer observer;
  return replayInto(observer, options) ? std::move(observer.last) : std::nullopt;
}

report::Timeline replayTimeline(runtime::RunOptions options, const report::Results& last) {
  options.every = intervalFor(last, intervalsInChart);
  Observer observer;
  if (!options.every || !replayInto(observer, options)) return report::Timeline();
  return std::move(observer.timeline);
}

}  // namespace qsc::experiment
