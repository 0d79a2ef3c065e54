#include "runtime/stats/shape.h"

namespace qsc::stats {

void Shape::add(double value, std::int64_t times) {
  if (sums_[0] == 0) origin_ = value;
  auto power = static_cast<double>(times);
  for (double& sum : sums_) {
    sum += power;
    power *= value - origin_;
  }
}

bool Shape::suitsStudent() const {
  const auto [count, first, second, third, fourth] = sums_;
  const double mean = first / count;
  const double squares = second - mean * first;
  const double cubes = third - 3 * mean * second + 2 * mean * mean * first;
  const double fourths = fourth - 4 * mean * third + 6 * mean * mean * second - 3 * mean * mean * mean * first;
  if (!(squares > 0)) return false;

  // If k values stand out equally from all the rest, this is k. For normal ones it is a third of the count.
  constexpr double fewestThatMatter = 6;
  // Cochran's rule asks for 25 values for each unit of the squared skewness.
  constexpr double forEachSquaredSkewness = 25;
  return squares * squares >= fewestThatMatter * fourths &&
         squares * squares * squares >= forEachSquaredSkewness * cubes * cubes;
}

}  // namespace qsc::stats
