#pragma once

#include <cstddef>
#include <ostream>
#include <string>

#include "compiler/compare/comparison.h"

namespace qsc::compare {

/// The table of figures, then the verdict.
void printComparison(std::ostream& out, const Comparison& comparison, const std::string& generator,
                     std::size_t replications);

}  // namespace qsc::compare
