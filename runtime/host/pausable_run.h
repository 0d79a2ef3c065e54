#pragma once

#include <atomic>
#include <exception>
#include <semaphore>
#include <thread>

#include "runtime/session/simulation.h"

namespace qsc::host {

/// A run that goes on only when it is told to. A model's commands are compiled code with a stack of their own, so a
/// paused run rests on a thread; it and the caller never work at the same time.
class PausableRun final : private runtime::RunListener {
 public:
  /// `listener` gets all but the pauses. The options' interrupt is not used.
  PausableRun(runtime::RunOptions options, runtime::RunListener& listener);
  /// Ends a run that is not over as an interrupted one, with no report.
  ~PausableRun() override;

  /// The pause lasts until the next call. Null once the run is over. What the listener throws passes through.
  const runtime::Pause* resume(runtime::Until until);

  /// Once the run is over.
  [[nodiscard]] const runtime::Outcome& outcome() const { return outcome_; }

 private:
  void carryOut();

  runtime::Until paused(const runtime::Pause& pause) override;
  void report(report::Results results) override;
  void print(std::string_view text) override { listener_.print(text); }
  void blockEntered(const runtime::TraceEntry& entry) override { listener_.blockEntered(entry); }
  void eventDone(const runtime::HandRunRow& row) override { listener_.eventDone(row); }

  runtime::RunOptions options_;
  runtime::RunListener& listener_;
  std::atomic<bool> abandoned_ = false;
  std::binary_semaphore runsTurn_{0};
  std::binary_semaphore callersTurn_{0};
  runtime::Until until_;
  const runtime::Pause* pause_ = nullptr;
  runtime::Outcome outcome_;
  std::exception_ptr thrown_;
  std::thread thread_;
};

}  // namespace qsc::host
