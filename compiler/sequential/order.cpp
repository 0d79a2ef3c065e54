#include "compiler/sequential/order.h"

#include <algorithm>
#include <map>
#include <set>

namespace qsc::sequential {
namespace {

using analysis::Survey;
using model::Effects;
using model::Expression;
using model::Way;

/// A segment that starts at fixed times and never waits, as those that end a run or note a figure do.
bool isFixedAndInstant(const Survey& survey, std::int32_t generate) {
  const model::Model& model = survey.model;
  if (!std::ranges::all_of(model.block(generate).operands(), model::isSteady)) return false;
  std::set<std::int32_t> seen;
  for (std::vector<std::int32_t> open{generate + 1}; !open.empty();) {
    const std::int32_t number = open.back();
    open.pop_back();
    if (number > model.blockCount()) return false;
    if (!seen.insert(number).second) continue;
    const bool instant = survey.effects[number].ends || survey.effects[number].work != Effects::Work::Other;
    const bool calls = std::ranges::any_of(model.block(number).operands(), [](const Expression& operand) {
      return anyPart(operand, [](const Expression& part) {
        return part.kind == Expression::Kind::Call || part.kind == Expression::Kind::Routine;
      });
    });
    if (!instant || calls) return false;
    std::ranges::copy(successors(survey, number), std::back_inserter(open));
  }
  return true;
}

std::vector<std::int32_t> reachedBlocks(const Survey& survey) {
  const model::Model& model = survey.model;
  std::vector<bool> seen(model.blocks.size() + 1);
  std::vector<std::int32_t> reached;
  for (std::int32_t number = 1; number <= model.blockCount(); ++number) {
    if (survey.effects[number].creates && !isFixedAndInstant(survey, number)) reached.push_back(number);
  }
  for (std::size_t index = 0; index < reached.size(); ++index) {
    for (const std::int32_t next : successors(survey, reached[index])) {
      require(next <= model.blockCount() && !survey.effects[next].creates, model.block(reached[index]).range,
              "transactions do not end at a TERMINATE after this block");
      if (!seen[next]) reached.push_back(next);
      seen[next] = true;
    }
  }
  std::ranges::sort(reached);
  return reached;
}

}  // namespace

/// A block that does more than route is an obstacle of its own if it has other ways, so only its Next is followed.
std::vector<std::int32_t> successors(const Survey& survey, std::int32_t block) {
  const Effects& effects = survey.effects[block];
  const bool routes = effects.work == Effects::Work::Routing;
  if (routes) {
    require(effects.awaits == nullptr, survey.model.block(block).range, "transactions wait here for a condition");
    const bool plain = std::ranges::all_of(
        effects.ways, [](const Way& way) { return way.share == Way::Share::One || way.decider != nullptr; });
    require(plain && effects.sets.empty(), survey.model.block(block).subjectRange,
            "only a probability can choose the way");
    for (const Way& way : effects.ways) {
      if (way.to != nullptr) require(way.to->isFixedEntity(), way.to->range, "the destination is computed");
    }
  }
  std::vector<std::int32_t> next;
  for (const analysis::Edge& edge : survey.graph[block].edges) {
    if (routes || edge.kind == Way::Kind::Next) next.push_back(edge.to);
  }
  return next;
}

std::vector<std::int32_t> blocksInOrder(const Survey& survey) {
  const model::Model& model = survey.model;
  const std::vector<std::int32_t> reached = reachedBlocks(survey);
  // The blocks that take one resource are one vertex, named for the first of them.
  std::vector<std::int32_t> vertexOf(model.blocks.size() + 1);
  std::map<std::pair<model::EntityKind, std::int32_t>, std::int32_t> stations;
  std::map<std::int32_t, std::vector<std::int32_t>> members;
  for (const std::int32_t number : reached) {
    const Effects& effects = survey.effects[number];
    const Expression* taken = effects.takesServer() && effects.interrupts == nullptr ? effects.takes->entity : nullptr;
    vertexOf[number] = taken != nullptr && taken->isFixedEntity()
                           ? stations.try_emplace({taken->entity, taken->id}, number).first->second
                           : number;
    members[vertexOf[number]].push_back(number);
  }
  std::vector<int> waysIn(vertexOf.size());
  for (const std::int32_t number : reached) {
    for (const std::int32_t next : successors(survey, number)) ++waysIn[vertexOf[next]];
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
      for (const std::int32_t next : successors(survey, number)) {
        if (--waysIn[vertexOf[next]] == 0) ready.push_back(vertexOf[next]);
      }
    }
  }

  // Every cycle has a jump back, or passes one resource twice.
  for (const std::int32_t number : reached) {
    for (const std::int32_t next :
         waysIn[vertexOf[number]] > 0 ? successors(survey, number) : std::vector<std::int32_t>{}) {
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
