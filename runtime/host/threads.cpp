#include "runtime/host/threads.h"

#include <deque>
#include <future>

namespace qsc::host {

using namespace experiment;

ForEachIndex onThreads(int threads) {
  return [threads](std::size_t count, const std::function<void(std::size_t)>& task) {
    const std::launch policy = threads > 1 ? std::launch::async : std::launch::deferred;
    std::deque<std::future<void>> running;
    for (std::size_t next = 0; next < count || !running.empty(); running.pop_front()) {
      while (next < count && std::ssize(running) < threads) running.push_back(std::async(policy, task, next++));
      running.front().get();
    }
  };
}

}  // namespace qsc::host
