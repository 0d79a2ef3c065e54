#include "compiler/compare/monte_carlo.h"

#include <algorithm>
#include <boost/math/distributions/students_t.hpp>
#include <cmath>
#include <numeric>

namespace qsc::compare {
namespace {

/// The distance of one more observation from the sample's mean, in standard errors of prediction.
double predictionT(double observation, const std::vector<double>& sample, double unit) {
  const auto size = static_cast<double>(sample.size());
  const double mean = std::accumulate(sample.begin(), sample.end(), 0.0) / size;
  double squares = 0;
  for (const double value : sample) squares += (value - mean) * (value - mean);
  return std::abs(observation - mean) / std::sqrt(squares / (size - 1) * (1 + 1 / size) + unit * unit);
}

}  // namespace

double MonteCarloTest::add(double published, std::vector<double> replications, double unit) {
  ++figures_;
  largestT_ = std::max(largestT_, predictionT(published, replications, unit));

  std::vector<double>& pooled = replications;
  pooled.push_back(published);
  std::vector<double> sorted = pooled;
  std::ranges::sort(sorted);
  const std::size_t size = sorted.size();
  const double median = std::midpoint(sorted[(size - 1) / 2], sorted[size / 2]);
  const double reachBelow = median - sorted[1] + unit;
  const double reachAbove = sorted[size - 2] - median + unit;

  const auto score = [&](double value) {
    return std::abs(value - median) / (value < median ? reachBelow : reachAbove);
  };
  for (std::size_t i = 0; i < size; ++i) worst_[i] = std::max(worst_[i], score(pooled[i]));
  return score(published);
}

double MonteCarloTest::pValue() const {
  const auto asExtreme = std::ranges::count_if(worst_, [&](double score) { return score >= worst_.back(); });
  return static_cast<double>(asExtreme) / static_cast<double>(worst_.size());
}

bool MonteCarloTest::isExact() const { return 1 / static_cast<double>(worst_.size()) <= significance; }

bool MonteCarloTest::rejects() const {
  if (isExact()) return pValue() <= significance;
  const auto pooled = static_cast<double>(worst_.size());
  if (pValue() > 1 / pooled) return false;
  const boost::math::students_t distribution(pooled - 2);
  return largestT_ > quantile(complement(distribution, significance / 2 / static_cast<double>(figures_)));
}

}  // namespace qsc::compare
