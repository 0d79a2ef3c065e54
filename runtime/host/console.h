#pragma once

#include <chrono>
#include <string_view>

namespace qsc::host {

/// Standard error: messages, and on a terminal a progress bar once the work has lasted long enough to need one.
class Console {
 public:
  Console();
  Console(const Console&) = delete;
  Console& operator=(const Console&) = delete;
  ~Console();

  void say(std::string_view lines);

  [[nodiscard]] bool showsProgress() const { return isTerminal_; }

  /// `share` of the work is done. When it falls by half, a new piece of work has begun.
  void progress(double share, std::string_view detail = {});

  /// Call before anything else writes to the terminal.
  void hideProgress();

 private:
  using Clock = std::chrono::steady_clock;

  bool isTerminal_;
  bool shown_ = false;
  double share_ = 0;
  Clock::time_point began_ = Clock::now();
  Clock::time_point drawn_ = began_;
};

}  // namespace qsc::host
