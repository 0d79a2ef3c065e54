#include "runtime/run/simulation.h"

#include <deque>

#include "runtime/run/session.h"

namespace qsc::runtime {
namespace {

/// Snapshots cut the sequential engine's sums in other places, which would change the last digits of its reports. So a
/// run without them comes first, and its reports then stand in for those of the run with them.
class ReportKeeper final : public RunListener {
 public:
  explicit ReportKeeper(RunListener& listener) : listener_(listener) {}

  void replay() { replaying_ = true; }

  void report(report::Results results) override {
    if (!replaying_) return kept_.push_back(std::move(results));
    if (!results.partial && !kept_.empty()) {
      results = std::move(kept_.front());
      kept_.pop_front();
    }
    listener_.report(std::move(results));
  }
  void snapshot(report::Results results) override { listener_.snapshot(std::move(results)); }
  void print(std::string_view text) override {
    if (replaying_) listener_.print(text);
  }
  void progress(double share) override { listener_.progress((share + (replaying_ ? 1 : 0)) / 2); }

  void flush() {
    for (report::Results& results : kept_) listener_.report(std::move(results));
  }

 private:
  RunListener& listener_;
  std::deque<report::Results> kept_;
  bool replaying_ = false;
};

}  // namespace

const abi::Description& modelDescription() {
  static const abi::Description description = abi::deserialize({qscDescription, qscDescriptionSize});
  return description;
}

Outcome simulate(const RunOptions& options, RunListener& listener) {
  if (!options.every || engineFor(options) != abi::Engine::Sequential) return Session(options, listener).carryOut();
  RunOptions plain = options;
  plain.every.reset();
  ReportKeeper keeper(listener);
  if (Outcome outcome = Session(plain, keeper).carryOut(); outcome.ending == Ending::Interrupted) {
    keeper.flush();
    return outcome;
  }
  keeper.replay();
  return Session(options, keeper).carryOut();
}

}  // namespace qsc::runtime
