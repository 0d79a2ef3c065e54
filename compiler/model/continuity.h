#pragma once

#include "compiler/model/model.h"

namespace qsc::model {

/// No one value has a probability above 0, unless a name that it is scaled by is 0.
[[nodiscard]] bool isContinuous(const Model& model, const Expression& expression);

}  // namespace qsc::model
