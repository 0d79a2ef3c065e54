// Where transactions can stop and start again, and what each block must look out for.

#include <algorithm>

#include "compiler/plan/plan.h"

namespace qsc::plan {
namespace {

using abi::Attribute;
using abi::EntityKind;
using model::Block;
using model::Expression;
using model::Verb;
using Kind = Expression::Kind;

bool isAnyOf(Verb verb, std::initializer_list<Verb> verbs) { return std::ranges::find(verbs, verb) != verbs.end(); }

bool isWaitingTest(const Block& block) { return block.verb == Verb::Test && !block.operands[1].present(); }

bool isTrial(const Block& block) {
  return block.verb == Verb::Transfer && (block.operands[0].isWord("BOTH") || block.operands[0].isWord("ALL"));
}

/// A transaction may leave the block later than the move in which it came to it.
bool mayHold(const Block& block) {
  using enum Verb;
  return isAnyOf(block.verb, {Advance, Assemble, Buffer, Displace, Enter, Funavail, Gather, Match, Preempt, Priority,
                              Seize, Split});
}

bool mayMakeReady(const Block& block, const abi::Traits& traits) {
  using enum Verb;
  if (traits.retries(EntityKind::Block)) return true;
  if (block.verb == Generate) return block.operands[4].present() && !constantValue(block.operands[4]);
  if (block.verb == Assign) {
    const Expression& entity = block.operands[0].operands[0];
    if (entity.entity != EntityKind::Parameter && traits.retries(entity.entity)) return true;
  }
  const auto changesWatched = [&](const Expression& operand) {
    const bool changes =
        operand.kind == Kind::Entity && operand.entity != EntityKind::Parameter && traits.retries(operand.entity);
    return changes || ((traits.retries(EntityKind::Matrix) || traits.retriesOnVariables) &&
                       anyPart(operand, [](const Expression& part) { return part.kind == Kind::Call; }));
  };
  return isAnyOf(block.verb, {Alter, Displace, Favail, Funavail, Leave, Match, Priority, Release, Savail, Unlink}) ||
         (block.verb == Preempt && block.operands[2].present()) ||
         (block.verb == Depart && traits.retries(EntityKind::Table)) ||
         std::ranges::any_of(block.operands, changesWatched);
}

bool mayRecur(const Block& block) {
  if (isAnyOf(block.verb, {Verb::Generate, Verb::Split})) return true;
  return !isAnyOf(block.verb, {Verb::Loop, Verb::Test, Verb::Transfer}) &&
         std::ranges::any_of(block.operands, [](const Expression& operand) {
           return operand.kind == Kind::Entity && operand.entity == EntityKind::Block;
         });
}

bool isSameForAll(const Expression& condition) {
  return !anyPart(condition, [](const Expression& part) {
    using enum Attribute;
    const auto reads = [&](std::initializer_list<Attribute> attributes) {
      return part.kind == Kind::Attribute && std::ranges::find(attributes, part.attribute) != attributes.end();
    };
    return part.draws() || part.kind == Kind::Call || part.kind == Kind::Routine || part.kind == Kind::WaitsAtMatch ||
           reads({P, M1, XN1, A1, MB, V, BV, FN, Z1});
  });
}

/// Transactions come at fixed times and go straight to a TERMINATE that counts, in a model with other work.
bool isTimer(const model::Model& model, std::int32_t generate, bool alone) {
  if (alone || !isSteady(model.block(generate).operands[0])) return false;
  for (std::int32_t number = generate + 1; number <= model.blockCount(); ++number) {
    const Block& block = model.block(number);
    if (block.verb == Verb::Terminate) return block.operands[0].present() && constantValue(block.operands[0]) != 0;
    if (!isAnyOf(block.verb, {Verb::Assign, Verb::Logic, Verb::Plus, Verb::Tabulate, Verb::Test})) break;
  }
  return false;
}

class BlockPlanner {
 public:
  BlockPlanner(const model::Model& model, Plan& plan) : model_(model), plan_(plan), blocks_(plan.blocks) {}

  void run() {
    blocks_.resize(model_.blocks.size() + 2);
    const bool oneSource =
        std::ranges::count(model_.blocks, Verb::Generate, &Block::verb) < 2 && model_.activities.empty();
    // A follower is on no chain from which it could be taken.
    const bool staysPut = model_.redefinitions.empty() && !plan_.executes && !plan_.traits.reprioritizes &&
                          std::ranges::none_of(model_.blocks, [](const Block& block) {
                            return isAnyOf(block.verb, {Verb::Displace, Verb::Funavail}) ||
                                   (block.verb == Verb::Preempt && block.operands[2].present());
                          });

    anyIsEntry_ = !model_.redefinitions.empty();
    forEachBlock(model_, [&](const Block& block, std::int32_t number) {
      BlockPlan& own = blocks_[number];
      own.mayYield = plan_.priorities && !model_.isH() && mayMakeReady(block, plan_.traits);
      own.mayRecur = own.mayRecur || mayRecur(block);
      own.sameForAll = isWaitingTest(block) && staysPut && isSameForAll(block.operands[0]);
      // World's followers are all of one priority; GPSS/H's need not be.
      if (model_.isH() && own.sameForAll) {
        own.sameForAll =
            !anyPart(block.operands[0], [](const Expression& part) { return part.isAttribute(Attribute::PR); });
      }
      own.timer = block.verb == Verb::Generate && isTimer(model_, number, oneSource);
      if (isWaitingTest(block) || isTrial(block)) own.entry = own.mayHaveWaited = true;
      if (block.verb == Verb::Generate || (block.verb == Verb::Advance && plan_.traits.has(abi::Field::Preemptions))) {
        own.entry = true;
      }
      // In GPSS/H, one that was refused tries the block again itself.
      if (model_.isH() && isAnyOf(block.verb, {Verb::Seize, Verb::Enter, Verb::Preempt})) own.entry = true;
      // So does one that came to a PREEMPT during a repair.
      if (block.verb == Verb::Preempt && plan_.traits.failures) own.entry = true;
      if (own.mayYield || mayHold(block)) blocks_[number + 1].entry = true;
      for (const Expression& operand : block.operands) noteDestination(operand);
      if (block.verb == Verb::Transfer) noteTransfer(block, number);
    });
    forEachStatementOf(model_, [this](const model::Statement& statement) {
      for (const Expression& operand : statement.operands) noteDestination(operand);
    });
    finish();
  }

 private:
  void noteDestination(const Expression& operand) {
    if (operand.kind != Kind::Entity || operand.entity != EntityKind::Block) return;
    if (operand.isFixedEntity()) {
      blocks_[operand.id].entry = true;
    } else {
      anyIsEntry_ = true;
    }
  }

  void noteTransfer(const Block& block, std::int32_t number) {
    const auto [mode, first, last] = block.first<3>();
    if (mode.isWord("PICK") || mode.isWord("ALL")) anyIsEntry_ = true;
    if (!isTrial(block)) return;
    for (const Expression* destination : {&first, &last}) {
      if (mode.isWord("ALL") || (destination->present() && !destination->isFixedEntity())) {
        anyIsTried_ = true;
      } else {
        BlockPlan& tried = blocks_[destination->present() ? destination->id : number + 1];
        tried.entry = tried.mayHaveWaited = true;
      }
    }
  }

  void finish() {
    // The optimiser's time grows faster than a function does.
    constexpr int longestRun = 12;
    int run = 0;
    blocks_[1].entry = blocks_.back().entry = true;
    for (BlockPlan& block : blocks_) {
      block.entry = block.entry || anyIsEntry_ || plan_.executes || plan_.stepsBlocks || run == longestRun;
      block.mayHaveWaited = block.mayHaveWaited || anyIsTried_;
      run = block.entry ? 1 : run + 1;
    }
  }

  const model::Model& model_;
  const Plan& plan_;
  std::vector<BlockPlan>& blocks_;
  bool anyIsEntry_ = false;
  bool anyIsTried_ = false;
};

}  // namespace

void planBlocks(const model::Model& model, Plan& plan) { BlockPlanner(model, plan).run(); }

}  // namespace qsc::plan
