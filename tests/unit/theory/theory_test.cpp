#include <gtest/gtest.h>
#include <rapidcheck/gtest.h>

#include <algorithm>
#include <cmath>
#include <vector>

#include "compiler/model/check.h"
#include "compiler/syntax/parse.h"
#include "compiler/theory/formulas.h"
#include "compiler/theory/law.h"
#include "compiler/theory/traffic.h"
#include "tests/unit/random/sources.h"

namespace qsc::theory {
namespace {

using enum random::Distribution;

struct Call {
  random::Distribution distribution;
  std::vector<double> parameters;
};

TEST(Laws, MatchTheDrawsOfEveryDistribution) {
  const std::vector<Call> calls{
      {Beta, {1, 5, 2, 3}},     {Binomial, {10.5, 0.3}},   {DUniform, {2, 7}},       {Exponential, {1, 3}},
      {ExtValA, {30, 2}},       {ExtValB, {10, 2}},        {Gamma, {1, 2, 3.5}},     {Geometric, {0.3}},
      {InvGauss, {1, 2, 9}},    {InvWeibull, {1, 2, 12}},  {Laplace, {40, 2}},       {Logistic, {40, 2}},
      {LogLaplace, {1, 2, 12}}, {LogLogistic, {1, 2, 12}}, {LogNormal, {1, 1, 0.4}}, {NegBinomial, {3, 0.4}},
      {Normal, {20, 3}},        {Pareto, {2, 15}},         {Pearson5, {1, 20, 15}},  {Pearson6, {1, 9, 3, 16}},
      {Poisson, {6}},           {Triangular, {1, 9, 3}},   {Uniform, {2, 10}},       {Weibull, {1, 3, 1.7}}};
  ASSERT_EQ(calls.size(), random::distributions().size());
  constexpr int draws = 100'000;
  random::NativeSource source(1);
  for (const auto& [distribution, parameters] : calls) {
    SCOPED_TRACE(random::specOf(distribution).name);
    const Law law = lawOf(distribution, parameters).value();
    double sum = 0;
    double squares = 0;
    int below = 0;
    for (int i = 0; i < draws; ++i) {
      const double value = random::draw(distribution, parameters, source, random::Method::Native);
      sum += value;
      squares += (value - law.mean) * (value - law.mean);
      below += value < law.least ? 1 : 0;
    }
    EXPECT_NEAR(sum / draws, law.mean, 5 * std::sqrt(law.variance / draws));
    EXPECT_NEAR(squares / draws, law.variance, 0.06 * law.variance);
    EXPECT_LE(below, 2);
  }
}

TEST(Laws, HeavyTailsLoseTheirMoments) {
  EXPECT_FALSE(lawOf(Pareto, std::vector{1.0, 1.0}));
  const Law law = lawOf(Pareto, std::vector{1.0, 1.5}).value();
  EXPECT_DOUBLE_EQ(law.mean, 3);
  EXPECT_TRUE(std::isinf(law.variance));
}

TEST(Laws, OnlyUnshiftedLawsOfShapeOneAreExponential) {
  EXPECT_TRUE(lawOf(Exponential, std::vector{0.0, 2.0})->exponential);
  EXPECT_TRUE(lawOf(Gamma, std::vector{0.0, 2.0, 1.0})->exponential);
  EXPECT_TRUE(lawOf(Weibull, std::vector{0.0, 2.0, 1.0})->exponential);
  EXPECT_FALSE(lawOf(Exponential, std::vector{1.0, 2.0})->exponential);
  EXPECT_FALSE(lawOf(Gamma, std::vector{0.0, 2.0, 2.0})->exponential);
  EXPECT_FALSE(lawOf(Exponential, std::vector{0.0, -2.0}));
}

std::optional<Law> lawOfAdvance(const std::string& operands, const std::string& definitions = "") {
  SourceSet sources;
  Diagnostics diagnostics;
  source::MemoryFiles files;
  files.write("model.q", definitions + "\n GENERATE 1\n ADVANCE " + operands + "\n TERMINATE 1\n START 1\n");
  const model::Model model =
      model::check(syntax::parse(files, "model.q", {}, sources, diagnostics), sources, diagnostics);
  EXPECT_EQ(diagnostics.errorCount(), 0);
  const analysis::KnownValues known(model, effectsByBlock(model));
  return LawFinder(model, known).of(model.block(2).as<model::block::Advance>()->time);
}

void expectMoments(const std::optional<Law>& law, double mean, double variance) {
  ASSERT_TRUE(law);
  EXPECT_NEAR(law->mean, mean, 1e-9);
  EXPECT_NEAR(law->variance, variance, 1e-9);
}

TEST(Delays, SpreadsSumsAndScalings) {
  expectMoments(lawOfAdvance("10,3"), 10, 3);
  expectMoments(lawOfAdvance("Mean,(Mean/2)", "Half EQU 3\nMean EQU 2#Half"), 6, 3);
  expectMoments(lawOfAdvance("(Exponential(1,0,2)+Uniform(1,0,6)/2+1)"), 4.5, 4 + 0.75);
  expectMoments(lawOfAdvance("(Exponential(1,0,2)#Exponential(1,0,3))"), 6, 8 * 18 - 36);
  expectMoments(lawOfAdvance("(RN1/1000)"), 0.4995, 0.999999 / 12);
  EXPECT_TRUE(lawOfAdvance("(60#Exponential(1,0,2))")->exponential);
}

TEST(Delays, FunctionsOfRandomNumbers) {
  expectMoments(lawOfAdvance("FN$Two", "Two FUNCTION RN1,D2\n.25,2/1,6"), 5, 3);
  // Uniform on (0,2) or on (2,8), evenly: the mean square is (4/3 + 28) / 2.
  expectMoments(lawOfAdvance("10,FN$Bent", "Bent FUNCTION RN1,C3\n0,0/.5,2/1,8"), 30, 100 * (44.0 / 3 - 9));
  expectMoments(lawOfAdvance("FN$Mix", "Mix FUNCTION RN1,E2\n.5,(Exponential(1,0,2))/1,4"), 3, 3);
}

TEST(Delays, WhatDependsOnTheStateIsUnknown) {
  EXPECT_FALSE(lawOfAdvance("P1"));
  EXPECT_FALSE(lawOfAdvance("(Exponential(1,0,Q$Line+1))"));
  EXPECT_FALSE(lawOfAdvance("Mean", "Mean EQU 1\nMean EQU 2"));
  EXPECT_FALSE(lawOfAdvance("V$Loop_", "Loop_ VARIABLE V$Loop_+1"));
}

TEST(Formulas, ErlangC) {
  EXPECT_NEAR(chanceOfWaiting(1, 0.3), 0.3, 1e-15);
  EXPECT_NEAR(chanceOfWaiting(2, 1), 1.0 / 3, 1e-15);
  EXPECT_NEAR(chanceOfWaiting(3, 2), 4.0 / 9, 1e-15);
  EXPECT_EQ(chanceOfWaiting(2e9, 5), 0);
  // Halfin and Whitt's limit, one standard deviation above the load: 1 / (1 + Phi(1) / phi(1)).
  EXPECT_NEAR(chanceOfWaiting(1e8 + 1e4, 1e8), 0.2234, 1e-4);
}

std::vector<double> solved(Traffic traffic) {
  analysis::Budget budget(0);
  return std::move(traffic).solve(budget);
}

RC_GTEST_PROP(TrafficEquations, AreSatisfied, ()) {
  const auto nodes = *rc::gen::inRange<std::size_t>(1, 30);
  Traffic traffic(nodes);
  std::vector<double> expected(nodes);
  std::vector<std::tuple<std::size_t, std::size_t, double>> links;
  for (std::size_t from = 0; from < nodes; ++from) {
    expected[from] = *rc::gen::inRange(0, 3);
    traffic.feed(from, expected[from]);
    for (int link = 0; link < 3; ++link) {
      const auto to = *rc::gen::inRange<std::size_t>(0, nodes);
      const double share = *rc::gen::inRange(0, 33) / 100.0;
      traffic.connect(from, to, share);
      links.emplace_back(from, to, share);
    }
  }
  const std::vector<double> rates = solved(traffic);
  for (const auto& [from, to, share] : links) expected[to] += share * rates[from];
  for (std::size_t node = 0; node < nodes; ++node) RC_ASSERT(std::abs(rates[node] - expected[node]) < 1e-9);
}

TEST(TrafficEquations, ALoopWithNoWayOutIsUnknownAndSparesWhatIsUpstream) {
  Traffic traffic(3);
  traffic.feed(0, 2);
  traffic.connect(0, 1, 1);
  traffic.connect(1, 2, 1);
  traffic.connect(2, 1, 1);
  const std::vector<double> rates = solved(traffic);
  EXPECT_EQ(rates[0], 2);
  EXPECT_TRUE(std::isnan(rates[1]) && std::isnan(rates[2]));
}

TEST(TrafficEquations, ATangledNetworkIsGivenUp) {
  constexpr std::size_t nodes = 150;
  Traffic traffic(nodes + 1);
  traffic.feed(nodes, 1);
  for (std::size_t from = 0; from <= nodes; ++from) {
    for (std::size_t to = 0; to < nodes; ++to) traffic.connect(from, to, 0.5 / nodes);
  }
  const std::vector<double> rates = solved(traffic);
  EXPECT_EQ(rates[nodes], 1);
  EXPECT_EQ(std::ranges::count_if(rates, [](double rate) { return std::isnan(rate); }), nodes);
}

}  // namespace
}  // namespace qsc::theory
