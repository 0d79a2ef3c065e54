#pragma once

#include "compiler/diagnostics/diagnostics.h"
#include "compiler/model/model.h"

/// Where GPSS World does other than the modeller means. Its own files keep that, with a warning; `.q` files do not.
namespace qsc::model {

/// Decides for each Chance whether 1 is always, or one in a thousand.
void settleChances(Model& model, Diagnostics& diagnostics);
void warnOfWaits(const Model& model, Diagnostics& diagnostics);

}  // namespace qsc::model
