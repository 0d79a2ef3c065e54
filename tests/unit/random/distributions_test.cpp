#include "runtime/random/distributions.h"

#include <gmock/gmock.h>

#include <cmath>
#include <limits>
#include <vector>

#include "tests/unit/random/sources.h"

namespace qsc::random {
namespace {

using enum Distribution;
using testing::HasSubstr;
using Values = std::vector<double>;

TEST(Catalogue, DescribesEachDistribution) {
  ASSERT_EQ(distributions().size(), 24);
  for (const DistributionSpec& spec : distributions()) EXPECT_EQ(&specOf(spec.distribution), &spec);
  EXPECT_EQ(specOf(LogLogistic).name, "LOGLOGIS");
  EXPECT_EQ(specOf(Triangular).parameters, "min,max,mode");
  EXPECT_EQ(specOf(Triangular).parameterCount, 3);
}

const char* ruleFor(Distribution distribution, const Values& parameters) {
  return violatedRule(distribution, parameters);
}

TEST(Rules, NameWhatIsWrong) {
  EXPECT_STREQ(ruleFor(Exponential, {0, 0}), "the scale must be above 0");
  EXPECT_THAT(ruleFor(Exponential, {0}), HasSubstr("number of parameters"));
  EXPECT_THAT(ruleFor(Weibull, {0, 1, -1}), HasSubstr("shape"));
  EXPECT_THAT(ruleFor(Beta, {0, 1, 1, 0}), HasSubstr("shapes"));
  EXPECT_THAT(ruleFor(Binomial, {0.9, 0.5}), HasSubstr("trials"));
  EXPECT_THAT(ruleFor(NegBinomial, {2, 1}), HasSubstr("probability"));
  EXPECT_THAT(ruleFor(Geometric, {0}), HasSubstr("probability"));
  EXPECT_THAT(ruleFor(Normal, {5, 0}), HasSubstr("deviation"));
  EXPECT_THAT(ruleFor(Pareto, {0, 1}), HasSubstr("location"));
  EXPECT_THAT(ruleFor(Poisson, {0}), HasSubstr("mean"));
  EXPECT_THAT(ruleFor(Triangular, {1, 3, 9}), HasSubstr("mode, which comes last"));
  EXPECT_THAT(ruleFor(Uniform, {2, 2}), HasSubstr("minimum"));
  EXPECT_THAT(ruleFor(Uniform, {-1e308, 1e308}), HasSubstr("apart"));
  EXPECT_THAT(ruleFor(DUniform, {3, 2}), HasSubstr("minimum"));
  EXPECT_STREQ(ruleFor(DUniform, {2, 2}), nullptr);
}

TEST(Rules, RefuseWhatIsNotFinite) {
  for (const DistributionSpec& spec : distributions()) {
    for (size_t i = 0; i < spec.parameterCount; ++i) {
      for (const double bad : {HUGE_VAL, -HUGE_VAL, std::nan("")}) {
        Values parameters(spec.parameterCount, 1);
        parameters[i] = bad;
        EXPECT_THAT(ruleFor(spec.distribution, parameters), HasSubstr("finite")) << spec.name;
      }
    }
  }
}

double worldDraw(Distribution distribution, const Values& parameters, const Values& uniforms) {
  ListedSource source(uniforms);
  const double value = draw(distribution, parameters, source, Method::World);
  EXPECT_TRUE(source.usedUp());
  return value;
}

TEST(WorldsOrder, OneUniformIsInverted) {
  EXPECT_EQ(worldDraw(Uniform, {2, 6}, {.25}), 3);
  EXPECT_EQ(worldDraw(DUniform, {1, 6}, {.5}), 4);
  EXPECT_EQ(worldDraw(DUniform, {1.9, 6.9}, {.999999}), 6);
  EXPECT_DOUBLE_EQ(worldDraw(Exponential, {1, 2}, {.25}), 1 + 2 * std::log(4));
  EXPECT_DOUBLE_EQ(worldDraw(Gamma, {1, 2, 1}, {.25}), 1 + 2 * std::log(4));
  EXPECT_DOUBLE_EQ(worldDraw(Weibull, {1, 2, 1}, {.25}), 1 + 2 * std::log(4));
  EXPECT_EQ(worldDraw(Geometric, {.5}, {.1}), 3);
  EXPECT_EQ(worldDraw(Triangular, {0, 4, 2}, {.125}), 1);
}

TEST(WorldsOrder, CountsTakeADrawForEachStep) {
  EXPECT_EQ(worldDraw(Poisson, {1}, {.9, .5, .8}), 2);  // .9, .45, then .36 < 1/e
  EXPECT_EQ(worldDraw(Binomial, {4, .3}, {.1, .9, .3, .31}), 2);
  EXPECT_EQ(worldDraw(NegBinomial, {2, .5}, {.1, .3}), 3 + 1);
}

TEST(WorldsOrder, GammaTakesTwoDrawsForEachRound) {
  // With shape 5 the candidate is 5 (u1 / (1 - u1))^(1/3). The first, about 50, is rejected.
  EXPECT_NEAR(worldDraw(Gamma, {0, 1, 5}, {.999, .5, 8. / 9, .1}), 10, 1e-13);
}

/// Every valid combination of parameters from the whole range of doubles.
std::vector<Values> extremeParameters(const DistributionSpec& spec) {
  using Limits = std::numeric_limits<double>;
  std::vector<Values> all(1);
  for (size_t i = 0; i < spec.parameterCount; ++i) {
    std::vector<Values> longer;
    for (const Values& start : all) {
      for (const double x :
           {-1e300, Limits::denorm_min(), 1e-300, 1e-9, .5, 1 - 0x1p-53, 1., 30., 1e9, 1e18, Limits::max()}) {
        longer.emplace_back(start).push_back(x);
      }
    }
    all = longer;
  }
  std::erase_if(all, [&](const Values& parameters) { return violatedRule(spec.distribution, parameters) != nullptr; });
  return all;
}

TEST(ExtremeParameters, GiveANumberAfterFewDraws) {
  constexpr size_t repeats = 20;
  for (const DistributionSpec& spec : distributions()) {
    for (const Values& parameters : extremeParameters(spec)) {
      for (const Method method : {Method::Native, Method::World}) {
        NativeSource source(1);
        for (size_t i = 0; i < repeats; ++i) {
          ASSERT_FALSE(std::isnan(draw(spec.distribution, parameters, source, method)))
              << spec.name << testing::PrintToString(parameters);
        }
        ASSERT_LT(source.drawn, repeats * (method == Method::Native ? 12 : 40))
            << spec.name << testing::PrintToString(parameters);
      }
    }
  }
}

TEST(ExtremeParameters, BetaWithTinyShapesIsACoin) {
  // As the shapes shrink, the mass gathers at the ends and the mean stays shape1 / (shape1 + shape2).
  for (const Method method : {Method::Native, Method::World}) {
    NativeSource source(1);
    double sum = 0;
    for (int i = 0; i < 10000; ++i) sum += draw(Beta, std::array{0., 1., 1e-200, 3e-200}, source, method);
    EXPECT_NEAR(sum / 10000, 0.25, 0.02);
  }
}

}  // namespace
}  // namespace qsc::random
