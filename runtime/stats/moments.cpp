#include "runtime/stats/moments.h"

#include <boost/math/distributions/students_t.hpp>
#include <cmath>
#include <limits>
#include <utility>

namespace qsc::stats {
namespace {

constexpr double notANumber = std::numeric_limits<double>::quiet_NaN();
constexpr double belowEveryStudentQuantile = 1.9599;

}  // namespace

double studentQuantile(double freedom) {
  // A report asks for the same one for each of its figures.
  thread_local std::pair<double, double> last;
  if (last.first != freedom) last = {freedom, quantile(boost::math::students_t(freedom), 0.975)};
  return last.second;
}

double Moments::stddev() const {
  return count_ < 2 ? notANumber : std::sqrt(squares_ / static_cast<double>(count_ - 1));
}

double Moments::halfWidth() const {
  if (count_ < 2) return notANumber;
  if (squares_ == 0) return 0;
  const auto count = static_cast<double>(count_);
  return studentQuantile(count - 1) * stddev() / std::sqrt(count);
}

bool Moments::halfWidthWithin(double limit) const {
  return belowEveryStudentQuantile * stddev() / std::sqrt(static_cast<double>(count_)) <= limit && halfWidth() <= limit;
}

}  // namespace qsc::stats
