#include <gmock/gmock.h>

#include "runtime/host/pausable_run.h"
#include "runtime/report/json_report.h"

namespace qsc::runtime {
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

std::string unpausedReports() {
  Reports reports;
  EXPECT_EQ(simulate({}, reports).ending, Ending::Done);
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
  PausableRun run({}, reports);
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
  PausableRun run({}, reports);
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
    RunOptions endless;
    endless.run = 1e18;
    PausableRun run(endless, reports);
    ASSERT_NE(run.resume({.time = 20}), nullptr);
  }
  EXPECT_EQ(reports.json, "");
}

}  // namespace
}  // namespace qsc::runtime
