#include "runtime/kernel/paper_time.h"

namespace qsc::runtime {

Time PaperTime::learn(Time now, Time delay) {
  // In `480.5-AC1`, it is the end that is simple, and not the delay.
  const Time simple = abi::denominatorOf(delay) != 0 ? delay : now + delay;
  const double before = ticks_;
  expect(simple);
  if (ticks_ != before) --misses_;
  return resumed(now, delay);
}

}  // namespace qsc::runtime
