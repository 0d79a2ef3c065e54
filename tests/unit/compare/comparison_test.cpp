#include "compiler/compare/comparison.h"

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <random>

#include "compiler/compare/monte_carlo.h"

namespace qsc::compare {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::Optional;

using Table = std::vector<std::vector<double>>;

/// Skewed figures, figures that move together, and counts of a rare event.
Table drawFigures(std::size_t runs, std::size_t figures) {
  std::mt19937_64 generator(7);
  std::exponential_distribution<double> skewed;
  std::bernoulli_distribution rare(0.002);
  Table table(figures, std::vector<double>(runs));
  for (std::size_t run = 0; run < runs; ++run) {
    for (std::size_t figure = 0; figure < figures; ++figure) {
      const double shared = figure % 3 == 1 ? table[0][run] : 0;
      table[figure][run] = figure % 3 == 2 ? static_cast<double>(rare(generator)) : shared + skewed(generator);
    }
  }
  return table;
}

MonteCarloTest testOfRun(const Table& table, std::size_t run) {
  MonteCarloTest test(table[0].size() - 1);
  for (std::size_t figure = 0; figure < table.size(); ++figure) {
    std::vector<double> others = table[figure];
    others.erase(others.begin() + static_cast<std::ptrdiff_t>(run));
    test.add(table[figure][run], others, figure % 3 == 2 ? 1 : 0.001);
  }
  return test;
}

TEST(MonteCarloTest, ScoresByTheSecondFarthestValueOnThatSide) {
  // Pooled: 1 2 3 4 9. The median is 3, and the second highest is 1 above it.
  MonteCarloTest test(4);
  EXPECT_DOUBLE_EQ(test.add(9, {1, 2, 3, 4}, 1), 6.0 / 2);
  EXPECT_DOUBLE_EQ(test.pValue(), 1.0 / 5);
}

TEST(MonteCarloTest, GivesUniformPValuesWhenEachRunInTurnIsThePublishedOne) {
  const Table table = drawFigures(100, 30);
  int atMostATenth = 0;
  for (std::size_t run = 0; run < 100; ++run) atMostATenth += testOfRun(table, run).pValue() <= 0.1 ? 1 : 0;
  EXPECT_EQ(atMostATenth, 10);
}

TEST(MonteCarloTest, FindsOneWrongFigureAmongMany) {
  Table table = drawFigures(2000, 90);
  EXPECT_FALSE(testOfRun(table, 0).rejects());
  table[3][0] = 25;  // An exponential passes this once in 7e10.
  EXPECT_TRUE(testOfRun(table, 0).rejects());
}

TEST(MonteCarloTest, NeedsAWideMarginWhenReplicationsAreFew) {
  // The standard error of prediction is 2.887, and t(8) passes 4.501 with probability 0.001: the limit is 17.99.
  for (const auto& [published, rejected] : {std::pair(17.9, false), std::pair(18.1, true)}) {
    MonteCarloTest test(9);
    test.add(published, {1, 2, 3, 4, 5, 6, 7, 8, 9}, 0.001);
    EXPECT_FALSE(test.isExact());
    EXPECT_EQ(test.rejects(), rejected);
  }
}

OwnReport bank(double wait) {
  return {
      .blockTypes = {"GENERATE", "ENTER"},
      .figures = {
          {{"blocks.2", "entries"}, 50}, {{"queues.LINE", "average_time"}, wait}, {{"storages.DESK", "capacity"}, 2}}};
}

/// Waits spread evenly from 4 to 6.
Comparison judged(const std::vector<std::pair<FigureKey, const char*>>& figures) {
  Samples samples;
  for (int i = 0; i <= 1000; ++i) samples.add(bank(4 + i / 500.0));
  PublishedReport report;
  for (const auto& [key, text] : figures) report.figures.push_back({key, *parsePrinted(text)});
  return judge(report, bank(5.1234), samples);
}

TEST(Comparison, ReachesEachVerdict) {
  const FigureKey wait{"queues.LINE", "average_time"};
  EXPECT_EQ(judged({{wait, "5.123"}}).verdict, Verdict::Identical);
  EXPECT_EQ(judged({{wait, "5.124"}}).verdict, Verdict::Consistent);
  EXPECT_EQ(judged({{wait, "8.000"}}).verdict, Verdict::Different);
  EXPECT_EQ(judged({{{"queues.HALL", "average_time"}, "5.123"}}).verdict, Verdict::AnotherModel);
}

TEST(Comparison, ShowsTheRangeAndWhatTheReportLacks) {
  const Comparison comparison = judged({{{"queues.LINE", "average_time"}, "8.000"}});
  EXPECT_DOUBLE_EQ(comparison.figures[0].low, 4);
  EXPECT_DOUBLE_EQ(comparison.figures[0].high, 6);
  EXPECT_THAT(comparison.unpublished, ElementsAre("blocks.2", "storages.DESK"));
}

TEST(Comparison, DoesNotLeaveACapacityToChance) {
  const Comparison comparison = judged({{{"storages.DESK", "capacity"}, "3"}});
  EXPECT_EQ(comparison.verdict, Verdict::Different);
  EXPECT_THAT(comparison.mismatches, ElementsAre("storage DESK has a capacity of 3 in the report, 2 in the model"));
}

TEST(Comparison, KnowsAnotherModelByItsBlocks) {
  EXPECT_EQ(blockMismatch({.blockCount = 2, .blocks = {{2, "ENTER"}}}, bank(5)), std::nullopt);
  EXPECT_THAT(blockMismatch({.blockCount = 3}, bank(5)), Optional(HasSubstr("has 3 blocks, the model 2")));
  EXPECT_THAT(blockMismatch({.blocks = {{7, "ENTER"}}}, bank(5)), Optional(HasSubstr("has 7 blocks")));
  EXPECT_THAT(blockMismatch({.blocks = {{2, "SEIZE"}}}, bank(5)), Optional(HasSubstr("block 2 is SEIZE")));
  EXPECT_THAT(blockMismatch({.origin = Origin::H, .blocks = {{1, ""}}}, bank(5)), Optional(HasSubstr("the model 2")));
}

TEST(OwnReport, TakesTheFinishedReportsFromJson) {
  const std::vector<OwnReport> reports = readOwnReports(R"({"reports": [
      {"start_time": 10, "end_time": 25, "blocks": [{"type": "ENTER", "entries": 4, "current": 1, "retry": 0}],
       "storages": {"DESK": {"capacity": 5, "remaining": 2, "available": true}}, "savevalues": {"A": 2.5, "B": "x"},
       "tables": {"T": {"classes": [{"low": 2, "high": null, "frequency": 6}]}}},
      {"partial": true}]})");
  ASSERT_EQ(reports.size(), 1);
  EXPECT_THAT(reports[0].blockTypes, ElementsAre("ENTER"));
  EXPECT_EQ(reports[0].valueOf({"clock", "relative_clock"}), 15);
  EXPECT_EQ(reports[0].valueOf({"storages.DESK", "content"}), 3);
  EXPECT_EQ(reports[0].valueOf({"storages.DESK", "available"}), 1);
  EXPECT_EQ(reports[0].valueOf({"savevalues.A", ""}), 2.5);
  EXPECT_EQ(reports[0].valueOf({"tables.T.>2.000", ""}), 6);
}

}  // namespace
}  // namespace qsc::compare
