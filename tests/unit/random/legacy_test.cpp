// The generators of GPSS World and GPSS/H. The listed values are those that reproduce these programs' reports.

#include <gmock/gmock.h>

#include <cmath>
#include <cstdint>
#include <limits>
#include <vector>

#include "runtime/random/lehmer.h"
#include "runtime/random/world.h"
#include "tests/unit/random/sources.h"

namespace qsc::random {
namespace {

using testing::ElementsAre;

std::vector<uint32_t> drawsBelow(uint32_t seed, std::vector<uint32_t> limits) {
  WorldStream stream(seed);
  for (uint32_t& limit : limits) limit = stream.below(limit);
  return limits;
}

TEST(WorldStream, GivesWorldsValues) {
  const std::vector<uint32_t> millions(5, 1000000);
  EXPECT_THAT(drawsBelow(1, millions), ElementsAre(842366, 777717, 880991, 260493, 463553));
  EXPECT_THAT(drawsBelow(2, millions), ElementsAre(636156, 506859, 713406, 520986, 927107));
  EXPECT_THAT(drawsBelow(1, {1000, 1000, 1000, 1000, 1000}), ElementsAre(638, 428, 989, 351, 301));
  EXPECT_EQ(WorldStream(1).fraction(), 0.842366);
}

TEST(WorldStream, BytesLeftOverServeTheNextDraw) {
  EXPECT_THAT(drawsBelow(1, {3, 1000000, 2, 1000, 1, 5}), ElementsAre(2, 371930, 1, 811, 0, 1));
}

TEST(WorldStream, AWholeWordTakesFourBytes) {
  constexpr uint64_t first = 397204094;
  constexpr uint64_t second = first * first % 0x7fffffff;
  EXPECT_EQ(WorldStream(1).below(0xffffffff), (first & 0xffffff) | (second & 0xff) << 24);
}

TEST(WorldStream, ASeedThatWouldGiveOnlyZerosCountsAsOne) {
  EXPECT_EQ(WorldStream(0).fraction(), 0.842366);
  EXPECT_EQ(WorldStream(0x7fffffff).fraction(), 0.842366);
}

TEST(WorldStream, GivesWorldsNormalVariates) {
  WorldSource source(1);
  for (const double expected : {0.551176, 0.447097, 0.549493, -0.345434}) {
    EXPECT_NEAR(draw(Distribution::Normal, std::array{0.0, 1.0}, source, Method::World), expected, 5e-7);
  }
}

TEST(AliasTable, GivesWorldsCells) {
  const AliasTable table(std::array{.1, .3, .6, 1.}, false);
  WorldStream stream(1);
  for (const size_t point : {4, 4, 4, 3, 4, 4, 1, 1, 3, 3}) EXPECT_EQ(table.draw(stream) + 1, point);
}

void expectShares(const AliasTable& table, const std::vector<double>& shares) {
  constexpr int draws = 100000;
  WorldStream stream(1);
  std::vector<double> counts(shares.size());
  for (int i = 0; i < draws; ++i) ++counts.at(table.draw(stream));
  for (size_t i = 0; i < shares.size(); ++i) {
    EXPECT_NEAR(counts[i] / draws, shares[i], 4 * std::sqrt(shares[i] * (1 - shares[i]) / draws)) << "cell " << i;
  }
}

TEST(AliasTable, ADiscreteCellWeighsTheStepUpToItsPoint) {
  expectShares(AliasTable(std::array{.05, .05, .7, 1.}, false), {.05, 0, .65, .3});
  expectShares(AliasTable(std::array{1.}, false), {1});
}

TEST(AliasTable, AContinuousCellWeighsTheSegmentAfterItsPoint) {
  expectShares(AliasTable(std::array{0., .2, 1.}, true), {.2, .8, 0});
  expectShares(AliasTable(std::array{0., .2, .9}, true), {.2, .7, .1});
}

TEST(AliasTable, NonsenseStillGivesACell) {
  for (const bool continuous : {false, true}) {
    for (const double odd : {-3., .1, 7., 1e308, HUGE_VAL, std::nan("")}) {
      const AliasTable table(std::array{0., .5, odd, .8, 1.}, continuous);
      WorldStream stream(1);
      for (int i = 0; i < 100; ++i) ASSERT_LT(table.draw(stream), 5);
    }
  }
}

TEST(HStream, GivesGpssHsValues) {
  HStream first(100000);
  for (const double x : {580455086, 1072354501, 1588645796}) EXPECT_EQ(first.fraction(), x / 2147483647);
  EXPECT_NEAR(HStream(200000).fraction(), 0.9851703, 5e-8);
}

TEST(HStream, ANegativePositionIsAntithetic) { EXPECT_NEAR(HStream(-100000).fraction(), 1 - 0.2702955, 5e-8); }

TEST(HStream, PositionsWrapAroundThePeriod) {
  constexpr int64_t period = 2147483646;
  EXPECT_EQ(HStream(100000 + 1000 * period).fraction(), HStream(100000).fraction());
  constexpr auto farthest = std::numeric_limits<int64_t>::min();
  EXPECT_EQ(HStream(farthest).fraction(), HStream(farthest % period).fraction());
}

}  // namespace
}  // namespace qsc::random
