#include <gtest/gtest.h>
#include <rapidcheck/gtest.h>

#include <algorithm>
#include <array>
#include <vector>

#include "runtime/entities/level.h"
#include "runtime/entities/table.h"
#include "runtime/entities/timetable.h"
#include "runtime/kernel/chain.h"
#include "runtime/kernel/event.h"
#include "tests/unit/kernel/transactions.h"

namespace qsc::runtime {
namespace {

RC_GTEST_PROP(Chain, IsAStableSortByPriority, (std::uint64_t seed)) {
  Random random(seed);
  const std::size_t classes = std::array<std::size_t, 4>{1, 3, 10, 1000}[below(random, 4)];
  Transactions transactions;
  Chain chain;
  std::vector<Transaction*> expected;

  const auto put = [&] {
    Transaction& member = transactions.make();
    member.put(Field::Priority, static_cast<Count>(below(random, classes)) - 1);
    if (below(random, 4) == 0) {
      chain.putAhead(member);
      expected.insert(std::ranges::lower_bound(expected, member.priority(), std::greater{}, &Transaction::priority),
                      &member);
    } else {
      chain.putBehind(member);
      expected.insert(std::ranges::upper_bound(expected, member.priority(), std::greater{}, &Transaction::priority),
                      &member);
    }
  };
  const auto take = [&] {
    const std::size_t last = expected.size() - 1;
    const std::size_t index = std::array{std::size_t{0}, last, below(random, last + 1)}[below(random, 3)];
    Transaction* member = expected[index];
    if (index == 0 || index == last) {
      const bool right = (index == 0 ? &chain.takeFront() : &chain.takeBack()) == member;
      RC_ASSERT(right);
    } else {
      chain.remove(*member);
    }
    expected.erase(expected.begin() + static_cast<std::ptrdiff_t>(index));
  };

  // The long chains get an index, which emptying drops.
  for (const std::size_t target : {300, 0, 5, 150}) {
    while (expected.size() != target) {
      const bool towardsTarget = below(random, 4) != 0;
      if (expected.empty() || (expected.size() < target) == towardsTarget) {
        put();
      } else {
        take();
      }
    }
    std::vector<Transaction*> members;
    for (Transaction* member = chain.front(); member != nullptr; member = member->link) members.push_back(member);
    const bool sameOrder = members == expected;
    RC_ASSERT(sameOrder);
    RC_ASSERT(chain.size() == std::ssize(expected));
  }
}

TEST(Level, IntegratesItsContentAndRestartsFromIt) {
  Level level;
  EXPECT_EQ(level.averageTime(1), 0);
  level.add(1, 2);
  level.add(3, 1);
  level.remove(4, 2);
  EXPECT_EQ(level.area(10), 2 * 2 + 3 * 1 + 1 * 6);
  EXPECT_EQ(level.max(), 3);
  EXPECT_DOUBLE_EQ(level.averageTime(10), 13.0 / 3);

  level.restart(10);
  EXPECT_EQ(level.entries(), 1);
  EXPECT_EQ(level.max(), 1);
  EXPECT_EQ(level.area(12), 2);
}

TEST(Histogram, ClassesIncludeTheirUpperEnds) {
  Histogram histogram(0.1, 0.1, 5);
  for (const double value : {-7.0, 0.1, 0.3, 0.31, 0.4, 0.41, 1e99}) histogram.add(value, 1);
  std::vector<Count> frequencies;
  for (const report::TableClass& row : histogram.classes()) frequencies.push_back(row.frequency);
  EXPECT_EQ(frequencies, (std::vector<Count>{2, 0, 1, 2, 2}));
}

TEST(Histogram, KeepsASmallVarianceBesideALargeMean) {
  Histogram histogram(0, 1, 3);
  histogram.add(1e9 + 1, 3);
  histogram.add(1e9 + 5, 1);
  EXPECT_EQ(histogram.mean(), 1e9 + 2);
  EXPECT_DOUBLE_EQ(histogram.standardDeviation(), 2);  // The squares are 1 + 1 + 1 + 9, over 3.
  histogram.clear();
  EXPECT_EQ(histogram.entries(), 0);
  EXPECT_TRUE(histogram.classes().empty());
}

constexpr std::array<Time, 3> changes{0, 4, 6};

TEST(Timetable, RepeatsWithItsPeriod) {
  Timetable timetable(changes, std::array{1.0, 0.0, 2.0}, 10);
  timetable.seek(24);
  EXPECT_EQ(timetable.value(), 0);
  EXPECT_EQ(timetable.nextChange(), 26);
  timetable.advanceTo(26);
  EXPECT_EQ(timetable.value(), 2);
  EXPECT_EQ(timetable.nextChange(), 30);
  // 6 from 27 to 30, 12 in each of two periods, 4 by 54, nothing until 56, and the last 1 takes half a unit.
  EXPECT_EQ(timetable.timeToReach(27, 35), 56.5);
}

TEST(Timetable, WithNoPeriodKeepsItsLastValue) {
  Timetable timetable(changes, std::array{1.0, 2.0, 0.0}, 0);
  EXPECT_EQ(timetable.timeToReach(1, 5), 5);
  EXPECT_EQ(timetable.timeToReach(1, 8), never);
  timetable.seek(100);
  EXPECT_EQ(timetable.value(), 0);
  EXPECT_EQ(timetable.nextChange(), never);
}

}  // namespace
}  // namespace qsc::runtime
