// Continuous variables, by the Runge-Kutta-Fehlberg method of orders 4 and 5.

#include <cmath>

#include "runtime/blocks/movement.h"
#include "runtime/scheduler/clock.h"

namespace qsc::runtime {
namespace {

using State = std::vector<double>;

constexpr double tolerance = 1e-6;
constexpr std::size_t stages = 6;
using Weights = std::array<double, stages>;
constexpr Weights nodes{0, 1.0 / 4, 3.0 / 8, 12.0 / 13, 1, 1.0 / 2};
constexpr std::array<Weights, stages> couplings{{{},
                                                 {1.0 / 4},
                                                 {3.0 / 32, 9.0 / 32},
                                                 {1932.0 / 2197, -7200.0 / 2197, 7296.0 / 2197},
                                                 {439.0 / 216, -8, 3680.0 / 513, -845.0 / 4104},
                                                 {-8.0 / 27, 2, -3544.0 / 2565, 1859.0 / 4104, -11.0 / 40}}};
constexpr Weights fifthOrder{16.0 / 135, 0, 6656.0 / 12825, 28561.0 / 56430, -9.0 / 50, 2.0 / 55};
constexpr Weights fourthOrder{25.0 / 216, 0, 1408.0 / 2565, 2197.0 / 4104, -1.0 / 5, 0};

struct Crossing {
  std::int32_t name = 0;
  ContinuousVariable::Threshold threshold;
};

/// The variables that are being integrated, from the time and state at which it was made.
class Stepper {
 public:
  Stepper(Instance& run, std::span<ContinuousVariable* const> variables)
      : run_(run), variables_(variables), start_(run.clock.now) {
    for (const ContinuousVariable* variable : variables_) {
      initial_.push_back(qscNumber(run, run.names.value(variable->name), variable->site));
    }
  }

  /// Leaves the run at the end of the step, and returns the error as a share of what is tolerated.
  double stepTo(Time end) {
    const Time step = end - start_;
    std::array<State, stages> slopes;
    for (std::size_t stage = 0; stage < stages; ++stage) {
      set(start_ + nodes[stage] * step, combine(slopes, couplings[stage], step));
      for (const ContinuousVariable* variable : variables_) {
        slopes[stage].push_back(variable->derivative(run_, nullptr, 0).plain());
      }
    }
    const State rough = combine(slopes, fourthOrder, step);
    const State fine = combine(slopes, fifthOrder, step);
    set(end, fine);
    double error = 0;
    for (std::size_t index = 0; index < fine.size(); ++index) {
      if (!std::isfinite(fine[index] - rough[index])) return never;
      error =
          std::max(error, std::abs(fine[index] - rough[index]) / (tolerance * std::max(1.0, std::abs(fine[index]))));
    }
    return error;
  }

  void rewind() { set(start_, initial_); }
  [[nodiscard]] Time start() const { return start_; }

  /// For each threshold, whether its variable is now above it (1), on it (0) or below it (-1). Then the sign of each
  /// formula that a blocked test watches.
  [[nodiscard]] std::vector<int> sides() const {
    std::vector<int> found;
    for (const ContinuousVariable* variable : variables_) {
      const double value = qscNumber(run_, run_.names.value(variable->name), variable->site);
      for (const ContinuousVariable::Threshold& threshold : variable->thresholds) {
        const double level = threshold.level(run_, nullptr, 0).plain();
        found.push_back(static_cast<int>(value > level) - static_cast<int>(value < level));
      }
    }
    for (const ClockWaits::Watch& watch : run_.clock.waits.watches) {
      const double value = watch.formula(run_, watch.waiter, 0).plain();
      found.push_back(static_cast<int>(value > 0) - static_cast<int>(value < 0));
    }
    return found;
  }

  /// The thresholds that were reached or crossed since the sides were `before`, and one with no block for a watch.
  [[nodiscard]] std::vector<Crossing> crossings(const std::vector<int>& before) const {
    const std::vector<int> after = sides();
    std::vector<Crossing> found;
    std::size_t index = 0;
    for (const ContinuousVariable* variable : variables_) {
      for (const ContinuousVariable::Threshold& threshold : variable->thresholds) {
        if (before[index] != 0 && after[index] != before[index]) found.push_back({variable->name, threshold});
        ++index;
      }
    }
    for (; index < after.size(); ++index) {
      if (after[index] != before[index]) found.emplace_back();
    }
    return found;
  }

 private:
  [[nodiscard]] State combine(const std::array<State, stages>& slopes, const Weights& weights, Time step) const {
    State state = initial_;
    for (std::size_t stage = 0; stage < stages; ++stage) {
      for (std::size_t index = 0; index < slopes[stage].size(); ++index) {
        state[index] += step * weights[stage] * slopes[stage][index];
      }
    }
    return state;
  }

  void set(Time time, const State& state) {
    run_.clock.now = time;
    for (std::size_t index = 0; index < state.size(); ++index) {
      // A trial step that overflows is thrown away, but must not leave what would read as a string.
      run_.names.value(variables_[index]->name) = Value(std::isfinite(state[index]) ? state[index] : 0);
    }
  }

  Instance& run_;
  std::span<ContinuousVariable* const> variables_;
  Time start_;
  State initial_;
};

/// Takes the longest step toward `until` that keeps the tolerance, and returns its end.
Time takeStep(Instance& run, Stepper& stepper, Time until, Site site) {
  constexpr double firstStep = 1e-3;
  constexpr double largestTime = 1e100;
  if (run.continuous.step == 0) run.continuous.step = firstStep;
  for (;;) {
    const Time end = std::min(until, stepper.start() + run.continuous.step);
    if (end > largestTime) {
      stepper.rewind();
      throw NothingLeftToHappen{};
    }
    if (end == stepper.start()) {
      stepper.rewind();
      fail(site, "the integration cannot keep its tolerance: the variable changes too fast");
    }
    const double error = stepper.stepTo(end);
    const double factor = std::clamp(0.8 / std::sqrt(std::sqrt(error)), 0.1, 2.0);
    if (error > 1 || end < until) run.continuous.step = std::min(run.continuous.step, end - stepper.start()) * factor;
    if (error <= 1) return end;
  }
}

/// The first time in the step, to rounding, by which a threshold is reached.
Time firstCrossing(Stepper& stepper, Time end, const std::vector<int>& before) {
  for (Time start = stepper.start();;) {
    const Time middle = start + (end - start) / 2;
    if (middle <= start || middle >= end) return end;
    stepper.stepTo(middle);
    (stepper.crossings(before).empty() ? start : end) = middle;
  }
}

ContinuousVariable* find(Instance& run, std::int32_t name) {
  const auto found = std::ranges::find(run.continuous.variables, name, &ContinuousVariable::name);
  return found == run.continuous.variables.end() ? nullptr : &*found;
}

bool integrate(Instance& run, Time until) {
  std::vector<ContinuousVariable*> variables;
  for (ContinuousVariable& variable : run.continuous.variables) {
    if (variable.integrating) variables.push_back(&variable);
  }
  ClockWaits& waits = run.clock.waits;
  waits.watches.resize(waits.refusedWatches);
  waits.refusedWatches -= std::erase_if(waits.watches, [](const ClockWaits::Watch& watch) {
    return watch.waiter != nullptr && (watch.waiter->where != Where::Blocked || watch.waiter->number != watch.number);
  });
  const bool canCross = !waits.watches.empty() ||
                        std::ranges::any_of(variables, [](const auto* each) { return !each->thresholds.empty(); });
  if (until == never && !canCross) return false;

  while (!variables.empty() && run.clock.now < until) {
    qscCountStep(run);
    Stepper stepper(run, variables);
    const std::vector<int> before = stepper.sides();
    Time end = takeStep(run, stepper, until, variables.front()->site);
    const bool crossed = !stepper.crossings(before).empty();
    if (crossed) end = firstCrossing(stepper, end, before);
    const bool snapshots = run.clock.nextSnapshot < end;
    while (run.clock.nextSnapshot < end) {
      stepper.stepTo(run.clock.nextSnapshot);
      takeSnapshots(run, run.clock.nextSnapshot, true);
    }
    if (crossed || snapshots) stepper.stepTo(end);
    if (!crossed) continue;
    for (const auto& [name, threshold] : stepper.crossings(before)) {
      if (threshold.block == 0) continue;
      // Left a rounding error beyond its threshold, a variable that is turned back would cross it again.
      run.names.value(name) = threshold.level(run, nullptr, 0);
      run.agenda.due.push_back(&create(run, threshold.block, 0));
    }
    return true;
  }
  return false;
}

}  // namespace

void qscIntegrate(Instance& run, std::int32_t name, Formula derivative, Site site) {
  run.continuous.integrate = integrate;
  ContinuousVariable* variable = find(run, name);
  *(variable != nullptr ? variable : &run.continuous.variables.emplace_back()) = {name, derivative, site};
}

void qscThreshold(Instance& run, std::int32_t name, Formula level, BlockNumber block) {
  const std::string& type = run.model.blocks[block - 1].type;
  if (type == "GENERATE" || type == "ARRIVE") {
    fail(find(run, name)->site, "a threshold cannot send its transaction to the " + type + " at block " +
                                    std::to_string(block) + ", which only creates them");
  }
  find(run, name)->thresholds.push_back({level, block});
}

void qscSetIntegrating(Instance& run, std::int32_t name, bool on, Site site) {
  ContinuousVariable* variable = find(run, name);
  if (variable == nullptr) failWith(site, "@ has no INTEGRATE command");
  variable->integrating = on;
}

}  // namespace qsc::runtime
