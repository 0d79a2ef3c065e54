#include "compiler/theory/theory.h"

#include <fmt/core.h>

#include <algorithm>

#include "compiler/diagnostics/analysis_messages.h"
#include "compiler/theory/endless.h"
#include "compiler/theory/network.h"
#include "compiler/theory/steady_state.h"

namespace qsc::theory {
namespace {

/// By block: whether chance has a say in when transactions come there.
std::vector<bool> subjectToChance(const Network& network) {
  const analysis::FlowGraph& graph = network.survey().graph;
  std::vector<bool> marks = graph.noMarks();
  for (std::int32_t block = 1; block <= network.survey().model.blockCount(); ++block) {
    const std::optional<Law>& time = network.timeAt(block);
    const bool tosses = std::ranges::any_of(
        graph[block].edges, [](const analysis::Edge& edge) { return edge.share > 0 && edge.share < 1; });
    if (tosses || (time && time->variance > 0)) graph.spread(block, marks);
  }
  return marks;
}

/// At a load of exactly 1, clockwork keeps up, and only chance makes a queue grow.
bool fallsBehind(const Station& station, const std::vector<bool>& byChance) {
  if (station.load() > 1 + Station::rounding) return true;
  return station.saturated() &&
         std::ranges::any_of(station.resource->returns, [&](std::int32_t block) { return byChance[block]; });
}

/// A saturated station holds work back from those after it, so they are blamed only if their load is higher still.
void warnOfOverload(const Network& network, Diagnostics& diagnostics) {
  const analysis::Survey& survey = network.survey();
  const std::vector<bool> byChance = subjectToChance(network);
  std::multimap<double, const Station*, std::greater<>> saturated;
  for (const Station& station : network.stations()) {
    if (fallsBehind(station, byChance)) saturated.emplace(station.load(), &station);
  }

  std::vector<bool> starved = survey.graph.noMarks();
  for (const auto& [load, station] : saturated) {
    const std::vector<std::int32_t>& takes = station->resource->takes;
    if (std::ranges::none_of(takes, [&](std::int32_t block) { return starved[block]; })) {
      diagnostics.report(survey.model.block(takes[0]).whole, message::overloaded, station->resource->name, load)
          .add(message::loadFactors, station->arrivalRate, station->serviceTime, station->servers);
    }
    for (const std::int32_t block : takes) survey.graph.spread(block, starved);
  }
}

}  // namespace

Prediction predict(const analysis::Survey& survey, Diagnostics& diagnostics) {
  if (!survey.model.redefinitions.empty()) return {};
  Network network(survey);
  warnOfOverload(network, diagnostics);

  const SteadyState steadyState(network);
  Prediction prediction{.exact = steadyState.figures(), .endlessness = findEndlessness(survey, diagnostics)};
  for (const Station& station : network.stations()) {
    prediction.stations.push_back({pathOf(*station.resource), steadyState.kindOf(station), station.arrivalRate,
                                   station.serviceTime, station.servers, station.load()});
  }
  return prediction;
}

std::string describe(const Prediction& prediction) {
  std::string text;
  if (!prediction.stations.empty()) {
    text += fmt::format("{:<36} {:>12} {:>12} {:>8} {:>10}\n", "OFFERED LOAD", "ARRIVAL RATE", "SERVICE TIME",
                        "SERVERS", "LOAD");
    for (const OfferedLoad& station : prediction.stations) {
      text += fmt::format("{:<36} {:>12.6g} {:>12.6g} {:>8} {:>10.6g}{}{}\n", station.path, station.arrivalRate,
                          station.serviceTime, station.servers, station.load, station.kind.empty() ? "" : "  ",
                          station.kind);
    }
    text += '\n';
  }
  if (prediction.exact.empty()) return text + "Queueing theory has no exact values for this model.\n";
  text += fmt::format("{:<36} {:>12}\n", "STEADY STATE", "EXACT VALUE");
  for (const auto& [path, value] : prediction.exact) text += fmt::format("{:<36} {:>12.6g}\n", path, value);
  return text;
}

std::map<std::string, double> offeredLoads(const Prediction& prediction) {
  std::map<std::string, double> loads;
  for (const OfferedLoad& station : prediction.stations) loads.emplace(station.path, station.load);
  return loads;
}

}  // namespace qsc::theory
