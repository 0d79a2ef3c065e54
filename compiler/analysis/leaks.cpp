#include "compiler/analysis/leaks.h"

#include <algorithm>
#include <cmath>
#include <limits>

namespace qsc::analysis {

using model::EntityKind;
using model::Verb;
using Role = HeldBlock::Role;

namespace {

/// Passes each value that is not 0 back along `sources`, to the places that have none yet.
void spreadBack(std::vector<std::int32_t>& values, const std::vector<std::vector<std::size_t>>& sources) {
  std::vector<std::size_t> pending;
  for (std::size_t at = 0; at < values.size(); ++at) {
    if (values[at] != 0) pending.push_back(at);
  }
  for (std::size_t done = 0; done < pending.size();) {
    const std::size_t at = pending[done++];
    for (const std::size_t source : sources[at]) {
      if (values[source] != 0) continue;
      values[source] = values[at];
      pending.push_back(source);
    }
  }
}

}  // namespace

LeakFinder::LeakFinder(const Survey& survey)
    : survey_(survey), holdings_(survey), branches_(survey), fedWithoutEnd_(survey.graph.noMarks()) {
  for (std::int32_t block = 1; block <= survey.model.blockCount(); ++block) {
    if (survey.is(block, Verb::Generate) && !survey.model.block(block).operands[3].present()) {
      survey.graph.spread(block, fedWithoutEnd_);
    }
  }
  model::forEachStatementOf(survey.model, [&](const model::Statement& statement) {
    if (!statement.is(Verb::Start)) return;
    const auto count = survey.known.constant(statement.operands[0]);
    longestStart_ = std::max(longestStart_, count.value_or(std::numeric_limits<double>::infinity()));
  });
}

bool LeakFinder::isFaultyEnd(const Resource& resource, const HeldBlock& held) const {
  if (held.role == Role::TakesAgain) return resource.kind == EntityKind::Facility && resource.key;
  return survey_.is(held.block, Verb::Terminate);
}

/// For each place from which no path gives the resource back, a faulty end that it leads to; else 0.
std::vector<std::int32_t> LeakFinder::inevitableEnds(const Resource& resource, const Holding& holding) const {
  std::vector<std::vector<std::size_t>> sources(holding.size());
  std::vector<std::int32_t> ends(holding.size());
  std::vector<std::int32_t> hopes(holding.size());
  for (std::size_t at = 0; at < holding.size(); ++at) {
    const HeldBlock& held = holding[at];
    for (const HeldBlock::Step& step : held.steps) {
      // A TRANSFER that looks ahead passes over a facility that is taken.
      const bool passedOver = step.edge->kind == Edge::Kind::Choice && holding[step.to].role == Role::TakesAgain;
      if (step.edge->share != 0 && !passedOver) sources[step.to].push_back(at);
    }
    if (isFaultyEnd(resource, held)) {
      ends[at] = held.block;
    } else if (held.role == Role::Returns || held.role == Role::TakesAgain || survey_.graph[held.block].goesElsewhere) {
      hopes[at] = held.block;
    }
  }
  spreadBack(ends, sources);
  spreadBack(hopes, sources);
  for (std::size_t at = 0; at < holding.size(); ++at) {
    if (hopes[at] != 0) ends[at] = 0;
  }
  return ends;
}

bool LeakFinder::isLikely(const HeldBlock& from, const Edge& edge, bool goesEachWay) const {
  if (edge.computed || edge.share == 0) return false;
  // Of a parent and its copies, one is enough to leave a storage or a queue.
  if (survey_.is(from.block, Verb::Split)) return from.steps.size() == 1;
  if (!std::isnan(edge.share) || from.role == Role::Takes) return true;
  if (survey_.is(from.block, Verb::Loop)) return !from.shared && edge.kind == Edge::Kind::Next;
  // Where holders and others meet, a test may be there to tell them apart.
  return !from.shared && goesEachWay;
}

/// For a block after which no path gives the resource back: whether it uses up a stock, counts, or shuts a door.
bool LeakFinder::isKeptOnPurpose(const Resource& resource, std::int32_t take) const {
  const model::Block& next = survey_.model.block(take + 1);
  if (resource.kind == EntityKind::Facility) {
    return next.verb == Verb::Terminate && longestStart_ > 0 &&
           survey_.known.constantOr(next.operands[0], 0).value_or(longestStart_) >= longestStart_;
  }
  if (resource.kind == EntityKind::Storage) {
    const bool impatient = survey_.model.block(take).operands[3].present();
    const bool rationed = resource.returns.empty() && (impatient || branches_.isWatched(resource));
    return rationed || !fedWithoutEnd_[take] || next.verb == Verb::Terminate;
  }
  if (!resource.returns.empty() && next.verb != Verb::Terminate && fedWithoutEnd_[take]) return false;
  const bool looksAhead =
      next.verb == Verb::Transfer && (next.operands[0].isWord("BOTH") || next.operands[0].isWord("ALL"));
  const bool beforeAWait = canRefuse(next) || looksAhead || next.verb == Verb::Link;
  return !beforeAWait || survey_.is(take - 1, Verb::Queue);
}

std::vector<Leak> LeakFinder::of(const Resource& resource) {
  const bool facility = resource.kind == EntityKind::Facility;
  if (!facility && (!resource.key || survey_.resources.unitsOf(resource).value_or(0) == 0)) return {};
  const auto found = holdings_.of(resource);
  // Anyone may leave a storage or a queue on another's behalf.
  if (!found || (!facility && !returnedByHolders(resource, *found))) return {};

  const Holding& holding = *found;
  const std::vector<std::int32_t> ends = inevitableEnds(resource, holding);
  std::vector<Leak> leaks;
  std::vector<bool> seen(holding.size());
  for (std::size_t start = 0; start < holding.size() && holding[start].role == Role::Takes; ++start) {
    const std::int32_t take = holding[start].block;
    if (ends[start] != 0) {
      if (!resource.evicts && !isKeptOnPurpose(resource, take)) leaks.push_back({take, 0, ends[start]});
      continue;
    }
    std::optional<Leak> leak;
    std::vector<std::size_t> pending{start};
    for (std::size_t done = 0; done < pending.size() && !leak;) {
      const HeldBlock& from = holding[pending[done++]];
      const bool eachWay = !from.steps.empty() && !from.shared && branches_.goesEachWay(from.block, resource);
      for (const auto& [to, edge] : from.steps) {
        if (seen[to] || !isLikely(from, *edge, eachWay)) continue;
        if (edge->kind == Edge::Kind::Choice && holding[to].role == Role::TakesAgain) continue;
        if (ends[to] != 0) {
          leak = {take, from.block, ends[to]};
          break;
        }
        seen[to] = true;
        pending.push_back(to);
      }
    }
    if (leak) leaks.push_back(*leak);
  }
  return leaks;
}

}  // namespace qsc::analysis
