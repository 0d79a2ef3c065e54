#pragma once

#include <fmt/format.h>

#include <cmath>
#include <string>

namespace qsc::report {

/// For people to read: three decimals, or three digits where decimals would hide or swell it; `-` for NaN.
inline std::string numberText(double value) {
  if (std::isnan(value)) return "-";
  const double size = std::abs(value);
  if (size >= 1e12 || (size != 0 && size < 0.01)) return fmt::format("{:.3g}", value);
  return fmt::format("{:.{}f}", value, value == std::trunc(value) ? 0 : 3);
}

}  // namespace qsc::report
