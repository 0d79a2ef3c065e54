#include <gmock/gmock.h>

#include "runtime/host/pausable_run.h"
#include "runtime/report/json_report.h"

namespace qsc::runtime {

extern "C" const ProgramImage shopImage;
extern "C" const ProgramImage wardImage;

namespace {

using host::PausableRun;
using ::testing::ElementsAre;
using Kind = ChainState::Kind;

class Reports final : public RunListener {
 public:
  void report(report::Results results) override { writer_->report(results); }

  std::string json;

 private:
  std::unique_ptr<report::Writer> writer_ = report::jsonWriter([this](std::string_view text) { json += text; }, false);
};

RunOptions optionsFor(const Program& program, std::uint64_t replication = 0) {
  RunOptions options;
  options.program = &program;
  options.replication = replication;
  return options;
}

const Program shop = loadProgram(shopImage);
const Program ward = loadProgram(wardImage);

std::string unpausedReports(const RunOptions& options = optionsFor(shop), SpareInstance* spare = nullptr) {
  Reports reports;
  EXPECT_EQ(simulate(options, reports, spare).ending, Ending::Done);
  return reports.json;
}

ChainState chainOf(const Pause& pause, Kind kind, const std::string& owner = "") {
  for (const ChainState& chain : pause.view->chains()) {
    if (chain.kind == kind && chain.owner == owner) return chain;
  }
  return {};
}

// The doorman is transaction 2, since each GENERATE makes its first at the start.
TEST(Session, PausesShowsItsChainsAndGivesTheUnpausedReport) {
  Reports reports;
  PausableRun run(optionsFor(shop), reports);
  const Pause* pause = run.resume({.time = 42});
  ASSERT_NE(pause, nullptr);
  EXPECT_EQ(pause->time, 42);
  EXPECT_THAT(chainOf(*pause, Kind::Delay, "facility `BARBER`").transactions, ElementsAre(3, 4, 5));
  EXPECT_THAT(chainOf(*pause, Kind::Future).transactions, ElementsAre(1, 6, 2));
  EXPECT_THAT(chainOf(*pause, Kind::Future).dueTimes, ElementsAre(45, 50, 150));
  EXPECT_EQ(pause->view->results().facilities.at(0).owner, 1);
  EXPECT_DOUBLE_EQ(pause->view->results().queues.at(0).averageContent, (22.0 + 12 + 2) / 42);

  const report::TransactionResults first = pause->view->transactions().at(0);
  EXPECT_EQ(first.current, 6);
  EXPECT_EQ(first.parameters.at(0).name, "KIND");
  EXPECT_EQ(first.parameters.at(0).value, report::Datum(-7.0));

  pause = run.resume({.time = 115});
  EXPECT_THAT(chainOf(*pause, Kind::User, "user chain `SHELF`").transactions, ElementsAre(1));
  EXPECT_THAT(chainOf(*pause, Kind::Retry, "logic switch `OPEN`").transactions, ElementsAre(3, 4));
  EXPECT_EQ(reports.json, "");

  EXPECT_EQ(run.resume({.time = 250})->shareDone, 0.5);
  EXPECT_EQ(run.resume({}), nullptr);
  EXPECT_EQ(run.resume({}), nullptr);
  EXPECT_EQ(run.outcome().ending, Ending::Done);
  EXPECT_EQ(reports.json, unpausedReports());
}

TEST(Session, IsNotChangedByAnyNumberOfLooks) {
  Reports reports;
  PausableRun run(optionsFor(shop), reports);
  int pauses = 0;
  while (const Pause* pause = run.resume({.time = 2.5 * pauses})) {
    std::size_t onChains = 0;
    for (const ChainState& chain : pause->view->chains()) onChains += chain.transactions.size();
    EXPECT_EQ(onChains, pause->view->transactions().size());
    ++pauses;
  }
  EXPECT_EQ(pauses, 121);
  EXPECT_EQ(reports.json, unpausedReports());
}

TEST(Session, CanBeLeftWhilePaused) {
  Reports reports;
  {
    RunOptions endless = optionsFor(shop);
    endless.run = 1e18;
    PausableRun run(endless, reports);
    ASSERT_NE(run.resume({.time = 20}), nullptr);
  }
  EXPECT_EQ(reports.json, "");
}

/// Runs the ward from start to end in the middle of each of the shop's pauses, on the same thread.
class Interleaver final : public RunListener {
 public:
  void report(report::Results results) override { shops.report(std::move(results)); }
  Until paused(const Pause& pause) override {
    wards.push_back(unpausedReports(optionsFor(ward)));
    return {.time = pause.time + 70};
  }

  Reports shops;
  std::vector<std::string> wards;
};

TEST(Session, RunsTwoProgramsInOneProcess) {
  ASSERT_NE(shopImage.traits.transactionSize, wardImage.traits.transactionSize);
  const std::string wardAlone = unpausedReports(optionsFor(ward));
  EXPECT_THAT(wardAlone, ::testing::HasSubstr("BEDS"));

  Interleaver both;
  EXPECT_EQ(simulate(optionsFor(shop), both).ending, Ending::Done);
  EXPECT_THAT(both.shops.json, ::testing::HasSubstr("BARBER"));
  EXPECT_EQ(both.shops.json, unpausedReports());
  EXPECT_GE(both.wards.size(), 4);
  EXPECT_THAT(both.wards, ::testing::Each(wardAlone));
}

TEST(Session, GivesARewoundInstanceTheResultsOfANewOne) {
  SpareInstance spare;
  for (const Program* program : {&ward, &shop, &ward}) {
    const Instance* kept = nullptr;
    for (std::uint64_t replication = 1; replication <= 5; ++replication) {
      const RunOptions options = optionsFor(*program, replication);
      EXPECT_EQ(unpausedReports(options, &spare), unpausedReports(options));
      ASSERT_NE(spare, nullptr);
      EXPECT_TRUE(kept == nullptr || kept == spare.get());
      kept = spare.get();
    }
  }
}

}  // namespace
}  // namespace qsc::runtime
