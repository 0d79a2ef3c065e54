#include <gtest/gtest.h>
#include <rapidcheck/gtest.h>

#include <algorithm>
#include <cmath>
#include <numeric>
#include <vector>

#include "runtime/stats/moments.h"
#include "runtime/stats/mser.h"
#include "runtime/stats/quantile_sketch.h"

namespace qsc::stats {
namespace {

TEST(QuantileSketch, CountsZerosAndWeightsExactly) {
  QuantileSketch sketch;
  sketch.add(23, 1);
  sketch.add(0, 6);
  sketch.add(0.11, 3);
  EXPECT_EQ(sketch.quantile(0.6), 0);
  EXPECT_EQ(sketch.quantile(0.61), 0.11);
  EXPECT_EQ(sketch.quantile(0.9), 0.11);
  EXPECT_EQ(sketch.quantile(0.91), 23);
  sketch.clear();
  EXPECT_EQ(sketch.quantile(0.99), 0);
}

TEST(QuantileSketch, ARankThatRoundsAboveAWholeNumberStaysWhole) {
  QuantileSketch sketch;
  for (int value = 1; value <= 100; ++value) sketch.add(value, 1);
  EXPECT_EQ(sketch.quantile(0.07), 7);
}

RC_GTEST_PROP(QuantileSketch, IsWithinItsBoundOfTheSortedValue, ()) {
  const auto exponents = *rc::gen::nonEmpty(rc::gen::container<std::vector<int>>(rc::gen::inRange(-3000, 3000)));
  const double scale = *rc::gen::element(1e-4, 0.2);
  const auto percent = *rc::gen::inRange<std::size_t>(1, 101);
  QuantileSketch sketch;
  std::vector<double> values;
  for (const int exponent : exponents) sketch.add(values.emplace_back(std::exp(exponent * scale)), 1);
  std::ranges::sort(values);
  const double exact = values[(percent * values.size() + 99) / 100 - 1];
  const double found = sketch.quantile(static_cast<double>(percent) / 100);
  RC_ASSERT(found >= exact);
  RC_ASSERT(found <= exact * 1.004);
}

TEST(Moments, GivesStudentsInterval) {
  Moments moments;
  for (const double value : {1, 2, 3, 4, 5}) moments.add(1e9 + value);
  EXPECT_DOUBLE_EQ(moments.mean(), 1e9 + 3);
  EXPECT_DOUBLE_EQ(moments.stddev(), std::sqrt(2.5));
  EXPECT_NEAR(moments.halfWidth(), 2.776 * std::sqrt(0.5), 1e-3);  // The table's t for 4 degrees of freedom.
  EXPECT_TRUE(moments.halfWidthWithin(1.97));
  EXPECT_FALSE(moments.halfWidthWithin(1.95));
  EXPECT_EQ(moments.min(), 1e9 + 1);
  EXPECT_EQ(moments.max(), 1e9 + 5);
}

TEST(Moments, OneValueHasNoInterval) {
  Moments moments;
  moments.add(4);
  EXPECT_TRUE(std::isnan(moments.halfWidth()));
  EXPECT_FALSE(moments.halfWidthWithin(1e9));
}

TEST(Moments, CanBeginWithZeros) {
  Moments moments = Moments::ofZeros(3);
  moments.add(8);
  EXPECT_EQ(moments.mean(), 2);
  EXPECT_EQ(moments.stddev(), 4);
  EXPECT_EQ(moments.min(), 0);
}

TEST(Mser5, DropsATransientAndNoMore) {
  std::vector<double> series(200);
  for (std::size_t i = 0; i < series.size(); ++i) series[i] = (i < 30 ? 0 : 10) + (i % 2 == 0 ? 1 : -1);
  EXPECT_EQ(mser5(series), 30U);
}

TEST(Mser5, KeepsAllOfAConstantSeries) { EXPECT_EQ(mser5(std::vector<double>(100, 0.1)), 0U); }

TEST(Mser5, FindsNoSteadyStateInATrendOrInTooFewValues) {
  std::vector<double> series(200);
  std::iota(series.begin(), series.end(), 0);
  EXPECT_EQ(mser5(series), std::nullopt);
  EXPECT_EQ(mser5(std::vector<double>(19, 1)), std::nullopt);
}

}  // namespace
}  // namespace qsc::stats
