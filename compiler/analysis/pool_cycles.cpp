#include "compiler/analysis/pool_cycles.h"

#define BOOST_ALLOW_DEPRECATED_HEADERS  // Boost.Graph includes some itself.
#include <boost/graph/adjacency_list.hpp>
#include <boost/graph/strong_components.hpp>

#include "compiler/diagnostics/analysis_messages.h"

namespace qsc::analysis {

void warnOfOpenCycles(const model::Model& model, Diagnostics& diagnostics) {
  const std::size_t outside = model.pools.size();
  const auto vertexOf = [&](std::size_t pool) { return model.pools[pool].unlimited ? outside : pool; };

  boost::adjacency_list<> graph(outside + 1);
  std::vector<bool> drained(outside);
  std::vector<bool> filled(outside);
  for (const model::Activity& activity : model.activities) {
    for (const model::Flow& flow : activity.flows) {
      boost::add_edge(vertexOf(flow.from), vertexOf(flow.to), graph);
      drained[flow.from] = filled[flow.to] = true;
    }
  }
  std::vector<std::size_t> component(outside + 1);
  boost::strong_components(graph, component.data());

  std::vector<bool> onCycle(outside + 1);
  for (const model::Activity& activity : model.activities) {
    for (const model::Flow& flow : activity.flows) {
      if (component[vertexOf(flow.from)] == component[vertexOf(flow.to)]) onCycle[vertexOf(flow.from)] = true;
    }
  }

  for (std::size_t index = 0; index < outside; ++index) {
    const model::Pool& pool = model.pools[index];
    const bool used = drained[index] || filled[index];
    // Where a path from or to the outside is open, the pools on it are the ones to name.
    if (pool.unlimited ? used : onCycle[index]) continue;
    Diagnostic& warning = diagnostics.report(pool.range, message::poolOnNoCycle, pool.name);
    if (drained[index] == filled[index]) {
      warning.add(used ? message::closeTheCycle : message::poolUnused);
    } else {
      warning.add(filled[index] ? message::poolOnlyFills : message::poolOnlyDrains);
    }
  }
}

}  // namespace qsc::analysis
