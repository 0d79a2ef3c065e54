#include "runtime/run/simulation.h"

#include <algorithm>
#include <vector>

#include "runtime/run/session.h"

namespace qsc::runtime {
namespace {

/// Keeps the whole reports of a run, and ends it once it has enough.
class FirstReports final : public RunListener {
 public:
  struct Enough {};

  static std::vector<report::Results> of(const RunOptions& options, std::size_t wanted) {
    FirstReports listener(wanted);
    try {
      static_cast<void>(Session(options, listener).carryOut());
    } catch (const Enough&) {  // NOLINT(bugprone-empty-catch): it has done its job by ending the run.
    }
    return std::move(listener.kept_);
  }

  void report(report::Results results) override {
    if (!results.partial) kept_.push_back(std::move(results));
    if (kept_.size() == wanted_) throw Enough{};
  }

 private:
  explicit FirstReports(std::size_t wanted) : wanted_(wanted) {}

  std::size_t wanted_;
  std::vector<report::Results> kept_;
};

/// Snapshots cut the sequential engine's sums in other places, which would change the last digits of its reports. So
/// those of a run without snapshots stand in for them. That run is made only when a report is due, and for twice as
/// many each time.
class SteadyReports final : public RunListener {
 public:
  SteadyReports(RunOptions options, RunListener& listener) : plain_(std::move(options)), listener_(listener) {
    plain_.every.reset();
  }

  void report(report::Results results) override {
    if (!results.partial && given_ == kept_.size())
      kept_ = FirstReports::of(plain_, std::max<std::size_t>(1, 2 * given_));
    listener_.report(std::move(!results.partial && given_ < kept_.size() ? kept_[given_] : results));
    ++given_;
  }
  void snapshot(report::Results results) override { listener_.snapshot(std::move(results)); }
  void print(std::string_view text) override { listener_.print(text); }
  void progress(double share) override { listener_.progress(share); }

 private:
  RunOptions plain_;
  RunListener& listener_;
  std::vector<report::Results> kept_;
  std::size_t given_ = 0;
};

}  // namespace

const abi::Description& modelDescription() {
  static const abi::Description description = abi::deserialize({qscDescription, qscDescriptionSize});
  return description;
}

Outcome simulate(const RunOptions& options, RunListener& listener) {
  if (!options.every || engineFor(options) != abi::Engine::Sequential) return Session(options, listener).carryOut();
  SteadyReports steady(options, listener);
  return Session(options, steady).carryOut();
}

}  // namespace qsc::runtime
