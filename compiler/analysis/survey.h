#pragma once

#include "compiler/analysis/flow_graph.h"
#include "compiler/analysis/known_values.h"
#include "compiler/analysis/resources.h"
#include "compiler/model/model.h"

namespace qsc::analysis {

/// A model with the facts that every analysis starts from. The model must outlive it.
struct Survey {
  explicit Survey(const model::Model& checked)
      : model(checked), known(checked), graph(checked, known), resources(checked, known) {}
  Survey(const Survey&) = delete;
  Survey& operator=(const Survey&) = delete;

  /// `block` may be the place after the last.
  [[nodiscard]] bool is(std::int32_t block, model::Verb verb) const {
    return block >= 1 && block <= model.blockCount() && model.block(block).verb == verb;
  }

  const model::Model& model;
  KnownValues known;
  FlowGraph graph;
  Resources resources;
};

}  // namespace qsc::analysis
