// Which of a model's times can be equal on paper, and what ticks they are made of.

#include <algorithm>

#include "compiler/model/continuity.h"
#include "compiler/plan/plan.h"
#include "runtime/abi/rounding.h"

namespace qsc::plan {
namespace {

using model::Expression;
using Kind = Expression::Kind;

/// It is surely above 0, and far too small to overflow the clock.
bool isPlainTime(const Expression& time) {
  const auto within = [&](std::size_t operand, double least) {
    const double value = constantValue(time.operands[operand]).value_or(-1);
    return value >= least && value < 1e100;
  };
  constexpr double small = 1e-100;
  if (time.kind == Kind::Spread) {
    return within(0, small) && within(1, 0) &&
           *constantValue(time.operands[1]) < 0.999 * *constantValue(time.operands[0]);
  }
  if (time.kind != Kind::Distribution) return false;
  if (time.distribution == random::Distribution::Exponential) return within(1, 0) && within(2, small);
  return time.distribution == random::Distribution::Uniform && within(1, small) && within(2, small);
}

bool isSurelyRandom(const model::Model& model, const Expression& time) {
  // A name for the spread may be set to 0, to check a model by hand.
  return isContinuous(model, time) && (time.kind != Kind::Spread || constantValue(time.operands[1]));
}

class TickFinder {
 public:
  TickFinder(const model::Model& model, Plan& plan) : model_(model), plan_(plan) {}

  void noteDelay(const Expression& time) {
    if (!time.present() || constantValue(time) == 0 || isSurelyRandom(model_, time)) return;
    needed_ = true;
    noteParts(time);
  }
  /// Whole intervals from time 0 add up exactly.
  void noteInterval(const Expression& time) {
    if (abi::denominatorOf(constantValue(time).value_or(0.5)) != 1) noteDelay(time);
  }
  void noteTime(double time) { ticks_ = abi::ticksWith(ticks_, time); }

  [[nodiscard]] std::int32_t ticks() const {
    return needed_ || ticks_ > 1 || plan_.traits.stopsForWaits ? static_cast<std::int32_t>(ticks_) : 0;
  }

 private:
  void noteParts(const Expression& part) {
    if (const std::optional<double> constant = constantValue(part)) return noteTime(*constant);
    if (part.kind == Kind::Variable) plan_.namesInDelays[part.id] = true;
    if (part.kind == Kind::Lookup && model_.points[part.id].type != model::Points::Type::Continuous) {
      for (const double value : model_.points[part.id].y) noteTime(value);
    }
    if (part.kind != Kind::Binary && part.kind != Kind::Lookup && part.kind != Kind::Spread) return;
    for (const Expression& operand : part.operands) noteParts(operand);
  }

  const model::Model& model_;
  Plan& plan_;
  double ticks_ = 1;
  bool needed_ = false;
};

}  // namespace

abi::Delay kindOfInterval(const model::Model& model, const Expression& time) {
  if (!isSurelyRandom(model, time)) return abi::Delay::OnPaper;
  return isPlainTime(time) && !model.isH() ? abi::Delay::Plain : abi::Delay::Untied;
}

abi::Delay kindOfDelay(const model::Model& model, const Plan& plan, const Expression& time) {
  const abi::Delay kind = kindOfInterval(model, time);
  return kind == abi::Delay::OnPaper && plan.delaysNeverTie ? abi::Delay::Untied : kind;
}

void planTimes(const model::Model& model, Plan& plan) {
  plan.namesInDelays.resize(model.names.size());
  TickFinder finder(model, plan);
  forEachBlock(model, [&](const model::Block& block, std::int32_t /*number*/) {
    const model::Effects own = effects(block);
    if (own.delay != nullptr) finder.noteDelay(*own.delay);
    if (own.patience != nullptr) finder.noteDelay(*own.patience);
    if (const auto* generate = block.as<block::Generate>()) {
      finder.noteInterval(generate->interval);
      finder.noteInterval(generate->firstInterval);
    }
  });
  for (const model::Activity& activity : model.activities) finder.noteDelay(activity.time);
  for (const model::Failures& failures : model.failures) {
    finder.noteDelay(failures.uptime);
    finder.noteDelay(failures.repair);
  }
  model::forEachOf<command::Timetable>(model, [&](const command::Timetable& timetable) {
    for (const double time : model.points[timetable.points].x) finder.noteTime(time);
    finder.noteTime(constantValue(timetable.period).value_or(0));
  });
  plan.traits.ticksPerUnit = finder.ticks();
}

}  // namespace qsc::plan
