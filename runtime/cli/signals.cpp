#include "runtime/cli/signals.h"

#include <fmt/format.h>
#include <sys/time.h>
#include <unistd.h>

#include <algorithm>
#include <cmath>
#include <csignal>
#include <ctime>

#include "runtime/cli/ending.h"

namespace qsc::cli {
namespace {

// A signal handler can reach nothing but globals.
std::atomic<bool> interrupted;
std::atomic<int> firstSignal;
std::atomic<std::time_t> firstSignalTime;
double timeoutGiven = 0;

void onSignal(int signal) {
  if (!interrupted) {
    firstSignal = signal;
    firstSignalTime = std::time(nullptr);
    interrupted = true;
  } else if (signal != SIGALRM && std::time(nullptr) - firstSignalTime >= 2) {
    // One Ctrl-C can arrive twice, from the terminal and from a parent that passes it on: hence the wait.
    _exit(exitBySignal + signal);
  }
}

}  // namespace

const std::atomic<bool>& watchSignals(std::optional<double> timeoutSeconds) {
  interrupted = false;
  std::signal(SIGPIPE, SIG_IGN);
  std::signal(SIGXFSZ, SIG_IGN);
  for (const int signal : {SIGINT, SIGTERM, SIGALRM}) std::signal(signal, onSignal);

  itimerval timer{};
  if (timeoutSeconds) {
    timeoutGiven = *timeoutSeconds;
    const auto microseconds = std::llround(std::clamp(*timeoutSeconds * 1e6, 1.0, 1e15));
    timer.it_value = {.tv_sec = microseconds / 1'000'000, .tv_usec = microseconds % 1'000'000};
  }
  setitimer(ITIMER_REAL, &timer, nullptr);
  return interrupted;
}

Conclusion interruption() {
  if (firstSignal == SIGALRM) {
    return {exitRunTimeError, fmt::format("error: the time limit (--timeout {}) ran out\n", timeoutGiven)};
  }
  return {exitBySignal + firstSignal, firstSignal == SIGINT ? "interrupted by Ctrl-C\n" : "interrupted by SIGTERM\n"};
}

}  // namespace qsc::cli
