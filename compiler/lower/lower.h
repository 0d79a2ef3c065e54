#pragma once

#include "compiler/diagnostics/source_set.h"
#include "compiler/ir/builder.h"
#include "compiler/plan/plan.h"
#include "compiler/sequential/network.h"

namespace qsc::lower {

/// Writes all that the runtime expects of a model. `description` has what the driver decides; the rest is filled in.
void lowerModel(ir::Module& module, const model::Model& model, const plan::Plan& plan,
                const sequential::Network& network, const SourceSet& sources, abi::Description description);

}  // namespace qsc::lower
