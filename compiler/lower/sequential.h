#pragma once

#include "compiler/lower/unit.h"
#include "compiler/sequential/network.h"

namespace qsc::lower {

template <class T>
std::string_view bytesOf(std::span<const T> objects) {
  return {reinterpret_cast<const char*>(objects.data()), objects.size_bytes()};
}

/// Writes what runtime/abi/network.h declares. A model that is not traced has an empty network.
void lowerNetwork(Unit& unit, const sequential::Network& network);

}  // namespace qsc::lower
