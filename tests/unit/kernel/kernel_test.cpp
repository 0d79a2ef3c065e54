#include <gtest/gtest.h>
#include <rapidcheck/gtest.h>

#include <algorithm>
#include <array>
#include <bit>
#include <cmath>
#include <map>
#include <random>
#include <vector>

#include "runtime/entities/level.h"
#include "runtime/entities/table.h"
#include "runtime/entities/timetable.h"
#include "runtime/kernel/chain.h"
#include "runtime/kernel/future_events.h"

constexpr qsc::abi::Traits testTraits = [] {
  using enum qsc::abi::Field;
  qsc::abi::Traits traits;
  for (const auto field : {Priority, Due, Previous}) traits.include(field);
  traits.layOut();
  return traits;
}();

// The compiler defines this for each model.
extern "C" const qsc::abi::Traits qscTraits = testTraits;

namespace qsc::runtime {
namespace {

using Random = std::mt19937_64;

std::size_t below(Random& random, std::size_t bound) { return random() % bound; }

/// Reuses cells, as a run does, so that a cancelled event's transaction can be pending again.
struct Transactions {
  MemoryBudget budget{std::uint64_t{1} << 30};
  Pool pool{budget, static_cast<std::size_t>(qscTraits.transactionSize)};

  Transaction& make() { return *static_cast<Transaction*>(pool.take()); }
};

/// Does everything both to FutureEvents and to a multimap, which keeps equal times in the order in which they came.
class CheckedEvents {
 public:
  [[nodiscard]] Time now() const { return now_; }
  [[nodiscard]] std::size_t size() const { return expected_.size(); }

  void push(Time time) {
    Transaction& transaction = transactions_.make();
    events_.push(time, transaction);
    expected_.emplace(time, &transaction);
  }

  void cancelFirstFrom(Time time) {
    auto victim = expected_.lower_bound(time);
    if (victim == expected_.end()) --victim;
    events_.cancel(*victim->second);
    transactions_.pool.give(victim->second);
    expected_.erase(victim);
  }

  void takeInstant() {
    std::vector<Transaction*> taken;
    if (Transaction* lone = events_.takeLone(std::numeric_limits<Time>::max(), now_)) {
      taken.push_back(lone);
    } else {
      now_ = events_.earliestTime();
      events_.takeAllAt(now_, taken);
    }
    RC_ASSERT(now_ == expected_.begin()->first);
    std::vector<Transaction*> due;
    while (!expected_.empty() && expected_.begin()->first == now_) {
      due.push_back(expected_.extract(expected_.begin()).mapped());
    }
    const bool sameOrder = taken == due;
    RC_ASSERT(sameOrder);
    for (Transaction* transaction : taken) transactions_.pool.give(transaction);
  }

  void checkListing() const {
    const bool same = std::ranges::equal(events_.events(), expected_, [](const Event& event, const auto& entry) {
      return event.time() == entry.first && event.transaction() == entry.second;
    });
    RC_ASSERT(same);
  }

  void drain() {
    while (size() > 0) takeInstant();
    RC_ASSERT(events_.earliestTime() == never);
  }

 private:
  Transactions transactions_;
  FutureEvents events_{transactions_.budget};
  std::multimap<Time, Transaction*> expected_;
  Time now_ = 0;
};

using NextTime = Time (*)(Random& random, Time now);

Time spread(Random& random, Time now) { return now + std::generate_canonical<double, 53>(random); }
Time equal(Random& random, Time now) { return now + static_cast<double>(below(random, 5)); }
Time nearlyEqual(Random& random, Time now) {
  const Time base = below(random, 2) == 0 ? std::max(now, 1.0) : std::floor(now) + 1;
  return std::bit_cast<Time>(std::bit_cast<std::uint64_t>(base) + below(random, 40));
}
Time skewed(Random& random, Time now) {
  return now + std::ldexp(1 + spread(random, 0), static_cast<int>(below(random, 80)) - 40);
}
Time mixed(Random& random, Time now) {
  return std::array{spread, equal, nearlyEqual, skewed}[below(random, 4)](random, now);
}

/// Swells to a peak and ebbs, twice, so that events move between the near list and the ladder in both directions.
void checkEventOrder(std::uint64_t seed, NextTime nextTime) {
  Random random(seed);
  const std::size_t peak = std::array<std::size_t, 8>{3, 15, 17, 20, 40, 100, 300, 2500}[below(random, 8)];
  CheckedEvents events;
  for (const std::size_t target : {peak, std::size_t{2}, peak / 2}) {
    while (events.size() < target) events.push(nextTime(random, events.now()));
    for (std::size_t step = 0; step < peak + 50; ++step) {
      if (events.size() <= target) {
        events.push(nextTime(random, events.now()));
      } else if (below(random, 3) == 0) {
        events.cancelFirstFrom(nextTime(random, events.now()));
      } else {
        events.takeInstant();
      }
    }
    events.checkListing();
  }
  events.drain();
}

RC_GTEST_PROP(FutureEvents, OrdersSpreadTimes, (std::uint64_t seed)) { checkEventOrder(seed, spread); }
RC_GTEST_PROP(FutureEvents, KeepsEqualTimesInOrderOfComing, (std::uint64_t seed)) { checkEventOrder(seed, equal); }
RC_GTEST_PROP(FutureEvents, TellsNearlyEqualTimesApart, (std::uint64_t seed)) { checkEventOrder(seed, nearlyEqual); }
RC_GTEST_PROP(FutureEvents, OrdersSkewedTimes, (std::uint64_t seed)) { checkEventOrder(seed, skewed); }
RC_GTEST_PROP(FutureEvents, OrdersAMixtureOfTimes, (std::uint64_t seed)) { checkEventOrder(seed, mixed); }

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
  for (const double value : {-7.0, 0.1, 0.3, 0.31, 0.4, 0.41, 1e300}) histogram.add(value, 1);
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
  timetable.advance();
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
