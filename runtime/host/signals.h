#pragma once

#include <atomic>
#include <optional>

namespace qsc::host {

/// While it lives, a request to stop or the end of the timeout sets a flag, and a closed pipe or a limit on file size
/// makes a write fail. The process ends at once, with no draft of a file left behind, if it does not heed the flag or a
/// second request comes two seconds or more after the first.
class SignalWatch {
 public:
  explicit SignalWatch(std::optional<double> timeoutSeconds);
  SignalWatch(const SignalWatch&) = delete;
  SignalWatch& operator=(const SignalWatch&) = delete;
  ~SignalWatch();

  [[nodiscard]] static const std::atomic<bool>& interrupted();
};

}  // namespace qsc::host
