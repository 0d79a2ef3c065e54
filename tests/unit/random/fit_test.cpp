// Goodness of fit, with Boost.Math's distribution functions as the truth.

#include <gtest/gtest.h>

#include <algorithm>
#include <boost/math/distributions/beta.hpp>
#include <boost/math/distributions/binomial.hpp>
#include <boost/math/distributions/chi_squared.hpp>
#include <boost/math/distributions/exponential.hpp>
#include <boost/math/distributions/extreme_value.hpp>
#include <boost/math/distributions/fisher_f.hpp>
#include <boost/math/distributions/gamma.hpp>
#include <boost/math/distributions/geometric.hpp>
#include <boost/math/distributions/inverse_gamma.hpp>
#include <boost/math/distributions/inverse_gaussian.hpp>
#include <boost/math/distributions/laplace.hpp>
#include <boost/math/distributions/logistic.hpp>
#include <boost/math/distributions/lognormal.hpp>
#include <boost/math/distributions/negative_binomial.hpp>
#include <boost/math/distributions/normal.hpp>
#include <boost/math/distributions/pareto.hpp>
#include <boost/math/distributions/poisson.hpp>
#include <boost/math/distributions/triangular.hpp>
#include <boost/math/distributions/uniform.hpp>
#include <boost/math/distributions/weibull.hpp>
#include <cmath>
#include <functional>
#include <vector>

#include "tests/unit/random/sources.h"

namespace qsc::random {
namespace {

namespace bm = boost::math;
using enum Distribution;
using Values = std::vector<double>;

// About 200 tests are made, so sound generators would fail one of them for 1 seed in 500.
constexpr double significance = 1e-5;
constexpr size_t sampleSize = 100000;

/// The p-value of Pearson's test. The first fifth of the sample places the cells, and the rest is counted in them.
double fit(const Values& sample, const std::function<double(double)>& cumulative) {
  const auto counted = sample.begin() + std::ssize(sample) / 5;
  Values pilot(sample.begin(), counted);
  std::ranges::sort(pilot);
  Values edges;
  for (const double level : {.001, .01, .03, .1, .2, .3, .4, .5, .6, .7, .8, .9, .97, .99, .999}) {
    const double edge = pilot[static_cast<size_t>(level * static_cast<double>(pilot.size()))];
    if ((edges.empty() || edge > edges.back()) && cumulative(edge) < 1) edges.push_back(edge);
  }
  if (edges.empty()) return 0;

  Values counts(edges.size() + 1);
  for (auto x = counted; x != sample.end(); ++x)
    ++counts[std::lower_bound(edges.begin(), edges.end(), *x) - edges.begin()];
  double statistic = 0;
  for (size_t i = 0; i < counts.size(); ++i) {
    const double chance = (i < edges.size() ? cumulative(edges[i]) : 1) - (i > 0 ? cumulative(edges[i - 1]) : 0);
    const double expected = chance * static_cast<double>(sample.end() - counted);
    statistic += (counts[i] - expected) * (counts[i] - expected) / expected;
  }
  return cdf(complement(bm::chi_squared(static_cast<double>(edges.size())), statistic));
}

double cumulativeOf(Distribution distribution, const Values& p, double x) {
  const double shifted = x - p[0];
  switch (distribution) {
    case Beta: return cdf(bm::beta_distribution<>(p[2], p[3]), shifted / (p[1] - p[0]));
    case Binomial: return cdf(bm::binomial(p[0], p[1]), x);
    case DUniform: return cdf(bm::uniform(p[0] - 1, p[1]), x);
    case Exponential: return cdf(bm::exponential(1 / p[1]), shifted);
    case ExtValA: return 1 - cdf(bm::extreme_value(0, p[1]), -shifted);
    case ExtValB: return cdf(bm::extreme_value(p[0], p[1]), x);
    case Gamma: return cdf(bm::gamma_distribution<>(p[2], p[1]), shifted);
    case Geometric: return cdf(bm::geometric(p[0]), x);
    case InvGauss: return cdf(bm::inverse_gaussian(p[1], p[2]), shifted);
    case InvWeibull: return 1 - cdf(bm::weibull(p[2], 1 / p[1]), 1 / shifted);
    case Laplace: return cdf(bm::laplace(p[0], p[1]), x);
    case Logistic: return cdf(bm::logistic(p[0], p[1]), x);
    case LogLaplace: return cdf(bm::laplace(std::log(p[1]), 1 / p[2]), std::log(shifted));
    case LogLogistic: return cdf(bm::logistic(std::log(p[1]), 1 / p[2]), std::log(shifted));
    case LogNormal: return cdf(bm::lognormal(p[1], p[2]), shifted);
    case NegBinomial: return cdf(bm::negative_binomial(p[0], p[1]), x);
    case Normal: return cdf(bm::normal(p[0], p[1]), x);
    case Pareto: return cdf(bm::pareto(p[0], p[1]), x);
    case Pearson5: return cdf(bm::inverse_gamma(p[2], p[1]), shifted);
    case Pearson6: return cdf(bm::fisher_f(2 * p[2], 2 * p[3]), shifted / p[1] * p[3] / p[2]);
    case Poisson: return cdf(bm::poisson(p[0]), x);
    case Triangular: return cdf(bm::triangular(p[0], p[2], p[1]), x);
    case Uniform: return cdf(bm::uniform(p[0], p[1]), x);
    case Weibull: return cdf(bm::weibull(p[2], p[1]), shifted);
  }
  return NAN;
}

struct ExactLaw {
  Distribution distribution;
  Values parameters;
  size_t worldSampleSize = sampleSize;  ///< Smaller where World's method makes many draws for each value.
};

/// Each algorithm, and both sides of each point where one takes over from another.
std::vector<ExactLaw> laws() {
  return {
      {Beta, {2, 5, 2, 3.5}},
      {Beta, {0, 1, 0.5, 0.7}},
      {Beta, {0, 1, 0.02, 3}},
      {Binomial, {1, 0.3}},
      {Binomial, {12, 0.8}},
      {Binomial, {20, 0.5}},
      {Binomial, {100, 0.7}, 10000},
      {Binomial, {1e9, 0.3}},
      {Binomial, {1e9, 4e-9}},
      {Binomial, {1e15, 2e-14}},
      {DUniform, {-2, 4}},
      {Exponential, {3, 2}},
      {ExtValA, {3, 2}},
      {ExtValB, {3, 2}},
      {Gamma, {0, 2, 0.05}},
      {Gamma, {3, 2, 0.7}},
      {Gamma, {3, 2, 1}},
      {Gamma, {3, 2, 1.1}},
      {Gamma, {3, 2, 7.5}},
      {Gamma, {0, 1, 1e6}},
      {Geometric, {0.2}},
      {Geometric, {1e-12}},
      {InvGauss, {3, 2, 5}},
      {InvGauss, {0, 1000, 1e-6}},
      {InvWeibull, {3, 2, 1.5}},
      {Laplace, {3, 2}},
      {Logistic, {3, 2}},
      {LogLaplace, {3, 2, 1.5}},
      {LogLogistic, {3, 2, 1.5}},
      {LogNormal, {3, -1, 0.5}},
      {NegBinomial, {1, 0.4}},
      {NegBinomial, {5, 0.2}},
      {NegBinomial, {1e8, 0.6}},
      {Normal, {3, 2}},
      {Pareto, {3, 2}},
      {Pearson5, {3, 2, 1.5}},
      {Pearson6, {3, 2, 1.5, 4}},
      {Pearson6, {0, 2, 0.02, 0.03}},
      {Poisson, {0.3}},
      {Poisson, {9.9}},
      {Poisson, {10}},
      {Poisson, {1200}, 5000},
      {Poisson, {1e9}},
      {Triangular, {1, 9, 3}},
      {Uniform, {-1, 4}},
      {Weibull, {3, 2, 1.5}},
      {Weibull, {0, 2, 0.4}},
  };
}

void expectFit(const ExactLaw& law, Source& source, Method method, size_t size) {
  SCOPED_TRACE(testing::PrintToString(law.parameters) + (method == Method::World ? " World" : " native"));
  ASSERT_STREQ(violatedRule(law.distribution, law.parameters), nullptr);
  Values sample(size);
  for (double& x : sample) x = draw(law.distribution, law.parameters, source, method);
  EXPECT_EQ(std::ranges::all_of(sample, [](double x) { return x == std::floor(x); }), specOf(law.distribution).integer);
  EXPECT_GT(fit(sample, [&](double x) { return cumulativeOf(law.distribution, law.parameters, x); }), significance);
}

class Fit : public testing::TestWithParam<std::string_view> {};

TEST_P(Fit, UnderBothMethods) {
  NativeSource native(1);
  WorldSource world(1);
  int tested = 0;
  for (const ExactLaw& law : laws()) {
    if (specOf(law.distribution).name != GetParam()) continue;
    expectFit(law, native, Method::Native, sampleSize);
    expectFit(law, world, Method::World, law.worldSampleSize);
    ++tested;
  }
  EXPECT_GT(tested, 0);
}

std::vector<std::string_view> names() {
  std::vector<std::string_view> all;
  for (const DistributionSpec& spec : distributions()) all.push_back(spec.name);
  return all;
}

INSTANTIATE_TEST_SUITE_P(Distributions, Fit, testing::ValuesIn(names()),
                         [](const auto& test) { return std::string(test.param); });

Values filled(void (NativeStream::*fill)(std::span<double>)) {
  Values values(5 * sampleSize);
  NativeStream stream({1, 2, 3, 4}, VectorWidth::Portable);
  (stream.*fill)(values);
  return values;
}

double uniformCumulative(double x) { return cdf(bm::uniform(), x); }

TEST(FitOfBatches, Uniform) { EXPECT_GT(fit(filled(&NativeStream::fillUniform), uniformCumulative), significance); }

TEST(FitOfBatches, Exponential) {
  EXPECT_GT(fit(filled(&NativeStream::fillExponential), [](double x) { return cdf(bm::exponential(), x); }),
            significance);
}

TEST(FitOfBatches, Normal) {
  EXPECT_GT(fit(filled(&NativeStream::fillNormal), [](double x) { return cdf(bm::normal(), x); }), significance);
}

TEST(FitOfBatches, TheTwoNormalsOfAPairAreIndependent) {
  const Values values = filled(&NativeStream::fillNormal);
  Values sums;
  for (size_t i = 0; i < values.size(); ++i) {
    if (i % NativeStream::granule < NativeStream::lanes)
      sums.push_back(0.6 * values[i] + 0.8 * values[i + NativeStream::lanes]);
  }
  EXPECT_GT(fit(sums, [](double x) { return cdf(bm::normal(), x); }), significance);
}

TEST(FitOfBatches, AnErrorOfThreePerCentWouldBeSeen) {
  EXPECT_LT(fit(filled(&NativeStream::fillNormal), [](double x) { return cdf(bm::normal(0, 1.03), x); }), significance);
}

// The sum of two independent uniform variates is triangular.
double sumCumulative(double x) { return cdf(bm::triangular(0, 1, 2), x); }

TEST(Independence, OfLanesAndOfSuccessiveSteps) {
  const Values values = filled(&NativeStream::fillUniform);
  for (const size_t lag : {1, 2, 4, 7, 8, 16, 24}) {
    Values sums;
    for (size_t i = 0; sums.size() < sampleSize; ++i) {
      if (i / lag % 2 == 0) sums.push_back(values[i] + values[i + lag]);
    }
    EXPECT_GT(fit(sums, sumCumulative), significance) << "lag " << lag;
  }
}

TEST(Independence, OfTheFirstDrawsOfNeighbouringKeys) {
  for (const auto part : {&StreamKey::seed, &StreamKey::replication, &StreamKey::place, &StreamKey::multiplier}) {
    const auto firstDraw = [&](uint64_t value) {
      StreamKey key{};
      key.*part = value;
      std::array<double, NativeStream::granule> batch{};
      NativeStream(key, VectorWidth::Portable).fillUniform(batch);
      return batch[0];
    };
    Values sums(sampleSize);
    for (size_t i = 0; i < sums.size(); ++i) sums[i] = firstDraw(2 * i) + firstDraw(2 * i + 1);
    EXPECT_GT(fit(sums, sumCumulative), significance);
  }
}

}  // namespace
}  // namespace qsc::random
