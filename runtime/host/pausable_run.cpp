#include "runtime/host/pausable_run.h"

#include <utility>

namespace qsc::host {

PausableRun::PausableRun(runtime::RunOptions options, runtime::RunListener& listener)
    : options_(std::move(options)), listener_(listener) {
  options_.interrupt = &abandoned_;
}

PausableRun::~PausableRun() {
  abandoned_ = true;
  if (pause_ != nullptr) runsTurn_.release();
  if (thread_.joinable()) thread_.join();
}

const runtime::Pause* PausableRun::resume(runtime::Until until) {
  until_ = until;
  if (!thread_.joinable()) {
    thread_ = std::thread([this] { carryOut(); });
  } else if (std::exchange(pause_, nullptr) != nullptr) {
    runsTurn_.release();
  } else {
    return nullptr;
  }
  callersTurn_.acquire();
  if (thrown_) std::rethrow_exception(std::exchange(thrown_, nullptr));
  return pause_;
}

void PausableRun::carryOut() {
  try {
    outcome_ = runtime::simulate(options_, *this);
  } catch (...) {
    thrown_ = std::current_exception();
  }
  callersTurn_.release();
}

runtime::Until PausableRun::paused(const runtime::Pause& pause) {
  const bool isAskedFor = pause.reason == runtime::Pause::Reason::Time || pause.reason == runtime::Pause::Reason::Steps;
  if (isAskedFor && !abandoned_) {
    pause_ = &pause;
    callersTurn_.release();
    runsTurn_.acquire();
  }
  return abandoned_ ? runtime::Until{} : until_;
}

void PausableRun::report(report::Results results) {
  if (!abandoned_) listener_.report(std::move(results));
}

}  // namespace qsc::host
