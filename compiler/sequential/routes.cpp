#include "compiler/sequential/routes.h"

#include <algorithm>
#include <map>
#include <set>

namespace qsc::sequential {
namespace {

using model::Block;
using model::Expression;
using model::Verb;

/// A segment that starts at fixed times and never waits, as those that end a run or note a figure do.
bool isFixedAndInstant(const model::Model& model, std::int32_t generate) {
  const Block& source = model.block(generate);
  if (!std::ranges::all_of(source.operands, model::isSteady)) return false;
  std::set<std::int32_t> seen;
  for (std::vector<std::int32_t> open{generate + 1}; !open.empty();) {
    const std::int32_t number = open.back();
    open.pop_back();
    if (number > model.blockCount()) return false;
    if (!seen.insert(number).second) continue;
    const Block& block = model.block(number);
    const bool instant = block.verb == Verb::Assign || block.verb == Verb::Logic || block.verb == Verb::Tabulate ||
                         block.verb == Verb::Terminate || block.verb == Verb::Transfer || block.verb == Verb::Test;
    const bool calls = std::ranges::any_of(block.operands, [](const Expression& operand) {
      return anyPart(operand, [](const Expression& part) {
        return part.kind == Expression::Kind::Call || part.kind == Expression::Kind::Routine;
      });
    });
    if (!instant || calls) return false;
    std::ranges::copy(successors(model, number), std::back_inserter(open));
  }
  return true;
}

std::vector<std::int32_t> reachedBlocks(const model::Model& model) {
  std::vector<bool> seen(model.blocks.size() + 1);
  std::vector<std::int32_t> reached;
  for (std::int32_t number = 1; number <= model.blockCount(); ++number) {
    if (model.block(number).verb == Verb::Generate && !isFixedAndInstant(model, number)) reached.push_back(number);
  }
  for (std::size_t index = 0; index < reached.size(); ++index) {
    for (const std::int32_t next : successors(model, reached[index])) {
      require(next <= model.blockCount() && model.block(next).verb != Verb::Generate, model.block(reached[index]).range,
              "transactions do not end at a TERMINATE after this block");
      if (!seen[next]) reached.push_back(next);
      seen[next] = true;
    }
  }
  std::ranges::sort(reached);
  return reached;
}

}  // namespace

std::vector<std::int32_t> successors(const model::Model& model, std::int32_t block) {
  const Block& here = model.block(block);
  const auto target = [&](const Expression& destination) {
    require(!destination.present() || destination.isFixedEntity(), destination.range, "the destination is computed");
    return destination.present() ? destination.id : block + 1;
  };
  switch (here.verb) {
    case Verb::Terminate: return {};
    case Verb::Test:
      require(here.operands[1].present(), here.range, "transactions wait here for a condition");
      return {block + 1, target(here.operands[1])};
    case Verb::Transfer:
      require(here.operands[0].kind != Expression::Kind::Word, here.operands[0].range,
              "only a probability can choose the way");
      if (!here.operands[0].present()) return {target(here.operands[1])};
      return {target(here.operands[1]), target(here.operands[2])};
    default: return {block + 1};
  }
}

std::vector<std::int32_t> blocksInOrder(const model::Model& model) {
  const std::vector<std::int32_t> reached = reachedBlocks(model);
  // The blocks that take one resource are one vertex, named for the first of them.
  std::vector<std::int32_t> vertexOf(model.blocks.size() + 1);
  std::map<std::pair<Verb, std::int32_t>, std::int32_t> stations;
  std::map<std::int32_t, std::vector<std::int32_t>> members;
  for (const std::int32_t number : reached) {
    const Block& block = model.block(number);
    const bool takes = (block.verb == Verb::Seize || block.verb == Verb::Enter) && block.operands[0].isFixedEntity();
    vertexOf[number] = takes ? stations.try_emplace({block.verb, block.operands[0].id}, number).first->second : number;
    members[vertexOf[number]].push_back(number);
  }
  std::vector<int> waysIn(vertexOf.size());
  for (const std::int32_t number : reached) {
    for (const std::int32_t next : successors(model, number)) ++waysIn[vertexOf[next]];
  }

  std::vector<std::int32_t> order;
  std::vector<std::int32_t> ready;
  for (const auto& [vertex, blocks] : members) {
    if (waysIn[vertex] == 0) ready.push_back(vertex);
  }
  std::ranges::reverse(ready);
  while (!ready.empty()) {
    const std::int32_t vertex = ready.back();
    ready.pop_back();
    for (const std::int32_t number : members[vertex]) {
      order.push_back(number);
      for (const std::int32_t next : successors(model, number)) {
        if (--waysIn[vertexOf[next]] == 0) ready.push_back(vertexOf[next]);
      }
    }
  }

  // Every cycle has a jump back, or passes one resource twice.
  for (const std::int32_t number : reached) {
    for (const std::int32_t next :
         waysIn[vertexOf[number]] > 0 ? successors(model, number) : std::vector<std::int32_t>{}) {
      require(next > number, model.block(number).range, "transactions can come back to where they have been");
    }
  }
  for (const std::int32_t number : reached) {
    require(waysIn[vertexOf[number]] == 0 || vertexOf[number] == number, model.block(number).range,
            "transactions can come to this resource both before and after others do");
  }
  return order;
}

}  // namespace qsc::sequential
