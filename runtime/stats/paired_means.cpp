#include "runtime/stats/paired_means.h"

#include <cmath>
#include <limits>

namespace qsc::stats {

void PairedMeans::add(std::optional<double> one, std::optional<double> other) {
  if (one) one_.add(*one);
  if (other) other_.add(*other);
  if (!one || !other) return;
  pairedOne_.add(*one);
  pairedOther_.add(*other);
  differences_.add(*one - *other);
}

double PairedMeans::difference() const {
  if (one_.count() == 0 || other_.count() == 0) return std::numeric_limits<double>::quiet_NaN();
  return one_.mean() - other_.mean();
}

double PairedMeans::halfWidth() const {
  const std::int64_t fewer = std::min(one_.count(), other_.count());
  if (fewer < 2) return std::numeric_limits<double>::quiet_NaN();
  const auto divisor = [](const Moments& half) {
    return static_cast<double>(half.count()) * static_cast<double>(half.count() - 1);
  };
  const double products = (pairedOne_.squares() + pairedOther_.squares() - differences_.squares()) / 2 +
                          static_cast<double>(differences_.count()) * (pairedOne_.mean() - one_.mean()) *
                              (pairedOther_.mean() - other_.mean());
  const double variance = one_.squares() / divisor(one_) + other_.squares() / divisor(other_) -
                          2 * products / std::sqrt(divisor(one_) * divisor(other_));
  return studentQuantile(static_cast<double>(fewer - 1)) * std::sqrt(variance < 0 ? 0 : variance);
}

}  // namespace qsc::stats
