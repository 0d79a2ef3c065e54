#pragma once

#include <string_view>

#include "compiler/model/blocks.h"

namespace qsc::diagram {

struct Look {
  std::string_view style;  ///< Graphviz's attributes.
  std::string_view exit;   ///< On the arrow of its exit, if it has one.
};

[[nodiscard]] Look lookOf(const model::Block& block);

}  // namespace qsc::diagram
