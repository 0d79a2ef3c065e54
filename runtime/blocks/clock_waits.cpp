// Finding the time at which a test that reads the clock may come true.

#include <cmath>
#include <utility>

#include "runtime/blocks/movement.h"

namespace qsc::runtime {
namespace {

/// A time that is not after now is for `AC1>480` at 480, or was left a little short by rounding. The clock then moves
/// just enough to show in it, and in a sum as large as `scale`.
void noteTime(Instance& run, Time time, Time scale = 0) {
  const Time now = run.clock.now;
  if (time <= now) time = now + std::max(std::max(now, scale) * 0x1p-47, 1e-300);
  run.clock.waits.noted = std::min(run.clock.waits.noted, time);
}

/// Evaluates a formula as it will be later, if nothing but the clock changes.
class Lookahead {
 public:
  Lookahead(Instance& run, Transaction* active, Formula formula)
      : run_(run), active_(active), formula_(formula), now_(run.clock.now), depth_(run.calls.depth) {
    run.agenda.retries.record(false);
  }
  Lookahead(const Lookahead&) = delete;
  Lookahead& operator=(const Lookahead&) = delete;
  ~Lookahead() {
    run_.clock.now = now_;
    run_.calls.depth = depth_;
    run_.agenda.retries.record(true);
  }

  /// The first time up to `limit` with another sign than now, looked for in steps that grow; or never.
  Time firstChange(Time limit) {
    constexpr double growth = 1.125;
    const int sign = signAt(now_);
    Time before = now_;
    for (Time step = std::max(std::min(limit - now_, 1.0) / 1024, now_ * 0x1p-50); before < limit; step *= growth) {
      const Time probe = std::min(limit, before + step);
      if (signAt(probe) != sign) return bisect(before, probe, sign);
      before = probe;
    }
    return never;
  }

 private:
  /// 2 where the formula fails. The test then fails at that time too, and says why.
  int signAt(Time time) {
    run_.clock.now = time;
    try {
      const double value = formula_(run_, active_, 0).plain();
      return static_cast<int>(value > 0) - static_cast<int>(value < 0);
    } catch (const RunError&) {
      run_.calls.depth = depth_;
      return 2;
    }
  }

  Time bisect(Time before, Time after, int sign) {
    for (;;) {
      const Time middle = before + (after - before) / 2;
      if (middle <= before || middle >= after) return signAt(after) == 2 ? never : after;
      (signAt(middle) == sign ? before : after) = middle;
    }
  }

  Instance& run_;
  Transaction* active_;
  Formula formula_;
  Time now_;
  Count depth_;
};

}  // namespace

void qscNoteCrossing(Instance& run, double value, double slope, double level) {
  if (!run.agenda.retries.isRecording() || slope == 0) return;
  const Time ahead = (level - value) / slope;
  if (ahead < 0) return;
  // For `M1`, counting from the mark time gives just the time at which a delay begun then would end.
  const Time origin = run.clock.now - value;
  const bool counts = slope == 1 && origin >= 0 && value >= 0;
  noteTime(run, counts ? run.clock.paper.sum(origin, level) : run.clock.paper.resumed(run.clock.now, ahead),
           std::abs(level / slope));
}

void qscNoteMultiple(Instance& run, double value, double slope, double unit) {
  unit = std::max(1.0, std::abs(std::trunc(unit)));
  const double below = std::floor(value / unit) * unit;
  qscNoteCrossing(run, value, slope, slope > 0 ? below + unit : below);
}

void qscNotePoint(Instance& run, double value, double slope, const double* x, Count points) {
  const Count above = qscStep(x, points, value);
  qscNoteCrossing(run, value, slope, x[slope > 0 || x[above] <= value || above == 0 ? above : above - 1]);
}

void qscNoteSign(Instance& run, Transaction* active, Formula formula, bool integrated) {
  if (!run.agenda.retries.isRecording()) return;
  run.agenda.retries.addRead(run.clock.retries);
  if (integrated) return run.clock.waits.watches.push_back({formula, active, active != nullptr ? active->number : 0});

  // The next event has the test tried again, unless it is cancelled, so the clock stops there in any case.
  constexpr Time farthest = 1e15;
  const Time nextEvent = run.agenda.future.earliestTime();
  if (nextEvent > run.clock.now) noteTime(run, nextEvent);
  const Time change =
      Lookahead(run, active, formula).firstChange(std::min(run.clock.waits.noted, run.clock.now + farthest));
  noteTime(run,
           run.clock.paper.snapped(change, change) > run.clock.now ? run.clock.paper.snapped(change, change) : change);
}

}  // namespace qsc::runtime
