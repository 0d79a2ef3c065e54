#pragma once

#include <cstdint>

namespace qsc::abi {

/// The system numerical attributes, by their names in GPSS.
// clang-format off
enum class Attribute : std::uint8_t {
  AC1, C1, TG1, Z1, RN,
  P, PR, M1, MP, XN1, A1, MB,
  N, W,
  F, FI, FV, FC, FR, FT,
  S, R, SE, SF, SV, SC, SM, SA, SR, ST,
  Q, QM, QC, QZ, QA, QT, QX,
  CH, CM, CC, CA, CT,
  TB, TC, TD,
  X, MX, LS,
  V, BV, FN,
  GN, GT,
};
// clang-format on

}  // namespace qsc::abi
