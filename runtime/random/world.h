// GPSS World's generator, and its way of drawing from a FUNCTION of RN.
#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

namespace qsc::random {

/// A Lehmer generator modulo 2³¹ - 1 that is read as a stream of bytes, three from each step.
class WorldStream {
 public:
  /// The seed is the stream's number or its RMULT value. A multiple of the modulus, which would give only zeros,
  /// counts as 1.
  explicit WorldStream(uint32_t seed);

  /// One of 0 to n - 1. For n up to 1 it is 0, and nothing is drawn.
  uint32_t below(uint32_t n);

  /// A whole number of millionths in [0, 1).
  double fraction();

 private:
  uint32_t nextByte();

  uint32_t state_;
  uint32_t bytesLeft_ = 0;
};

/// Walker's alias method, with cells paired in GPSS World's order.
class AliasTable {
 public:
  /// `cumulative` holds the x of each of the function's points, at least one. Cell i of a discrete function is point i;
  /// of a continuous one, the segment that starts at point i, the last of which runs up to 1.
  /// Points out of order or outside [0, 1] distort the weights, but a draw is always one of the cells.
  AliasTable(std::span<const double> cumulative, bool continuous);

  /// A cell, counted from 0.
  size_t draw(WorldStream& stream) const;

 private:
  struct Cell {
    double cutoff;  ///< In whole millionths. A double, so that no x can overflow it.
    size_t alias;
  };

  std::vector<Cell> cells_;
};

}  // namespace qsc::random
