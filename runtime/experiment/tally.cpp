#include "runtime/experiment/tally.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace qsc::experiment {
namespace {

constexpr std::size_t mostFailuresListed = 10;
constexpr std::size_t mostColumnsCached = 500'000;
/// With fewer, a spread that is small by luck ends the experiment too often.
constexpr std::int64_t fewestForPrecision = 20;

template <typename Item>
void reorder(std::vector<Item>& items, const std::vector<std::size_t>& order) {
  if (items.empty()) return;
  std::vector<Item> sorted;
  sorted.reserve(order.size());
  for (const std::size_t index : order) sorted.push_back(std::move(items[index]));
  items = std::move(sorted);
}

}  // namespace

Tally::Tally(const Plan& plan) : findings_{.plan = plan} {
  for (Scenario& scenario : scenariosOf(plan)) findings_.scenarios.push_back({.scenario = std::move(scenario)});
  rows_.resize(findings_.scenarios.size());
}

bool Tally::add(std::int64_t job, const Sample& sample) {
  const auto scenario = static_cast<std::size_t>(job % std::ssize(rows_));
  const std::int64_t replication = job / std::ssize(rows_) + 1;
  if (sample.state == Sample::State::Done) addValues(scenario, replication, sample);
  if (sample.state == Sample::State::Failed) {
    ++findings_.failed;
    ++findings_.scenarios[scenario].failed;
    if (findings_.failures.size() < mostFailuresListed) {
      findings_.failures.push_back({scenario, replication, sample.error});
    }
  }

  const Plan& plan = findings_.plan;
  if (!plan.precision || scenario + 1 < rows_.size()) return true;
  if (findings_.failed > 0) return false;
  const std::int64_t enough = std::min(fewestForPrecision, plan.replications);
  if (findings_.scenarios.back().replications < enough) return true;
  if (!metric_) metric_ = findings_.figureAt(plan.precision->metric);
  const auto isPrecise = [&](const ScenarioFindings& one) {
    return one.metrics[*metric_].halfWidthWithin(allowedHalfWidth(one.metrics[*metric_]));
  };
  findings_.precisionReached = std::ranges::all_of(findings_.scenarios, isPrecise);
  return !findings_.precisionReached;
}

void Tally::addValues(std::size_t scenario, std::int64_t replication, const Sample& sample) {
  const std::vector<std::size_t>& columns = columnsOf(sample.layout);
  Row& row = rows_[scenario];
  row.replication = replication;
  std::ranges::fill(row.values, 0);
  for (std::size_t i = 0; i < columns.size(); ++i) row.values[columns[i]] = sample.values[i];

  ScenarioFindings& sums = findings_.scenarios[scenario];
  ++sums.replications;
  for (std::size_t i = 0; i < row.values.size(); ++i) sums.metrics[i].add(row.values[i]);

  if (!sums.scenario.baseline) return;
  const Row& baseline = rows_[*sums.scenario.baseline];
  if (baseline.replication != replication) return;
  ++sums.pairs;
  for (std::size_t i = 0; i < row.values.size(); ++i) sums.differences[i].add(row.values[i] - baseline.values[i]);
}

const std::vector<std::size_t>& Tally::columnsOf(const std::shared_ptr<const Layout>& layout) {
  if (const auto known = columnsOfLayout_.find(layout); known != columnsOfLayout_.end()) return known->second;
  if (columnsCached_ > mostColumnsCached) {
    columnsOfLayout_.clear();
    columnsCached_ = 0;
  }
  columnsCached_ += layout->size() + 1;
  std::vector<std::size_t>& columns = columnsOfLayout_[layout];
  for (const report::Figure& figure : *layout) columns.push_back(columnOf(figure));
  return columns;
}

std::size_t Tally::columnOf(const report::Figure& figure) {
  const auto [entry, isNew] = columnOfPath_.try_emplace(figure.path(), findings_.figures.size());
  if (isNew) {
    findings_.figures.push_back(figure);
    for (Row& row : rows_) row.values.push_back(0);
    for (ScenarioFindings& sums : findings_.scenarios) {
      sums.metrics.push_back(stats::Moments::ofZeros(sums.replications));
      if (sums.scenario.baseline) sums.differences.push_back(stats::Moments::ofZeros(sums.pairs));
    }
  }
  return entry->second;
}

double Tally::allowedHalfWidth(const stats::Moments& metric) const {
  const Precision& precision = *findings_.plan.precision;
  return precision.relative ? precision.target * std::abs(metric.mean()) : precision.target;
}

double Tally::shareDone(std::int64_t jobs) const {
  const double ofMost =
      static_cast<double>(jobs) / static_cast<double>(findings_.plan.replications * std::ssize(rows_));
  if (!metric_) return ofMost;
  double share = 1;
  for (const ScenarioFindings& sums : findings_.scenarios) {
    // An interval narrows with the square root of the count.
    const stats::Moments& metric = sums.metrics[*metric_];
    const double ratio = allowedHalfWidth(metric) / metric.halfWidth();
    share = std::min(share, ratio * ratio);
  }
  return std::max(ofMost, share);
}

Findings Tally::finish() {
  std::vector<int> ranks;
  ranks.reserve(findings_.figures.size());
  for (const report::Figure& figure : findings_.figures) ranks.push_back(report::sectionRank(figure.section));
  std::vector<std::size_t> order(ranks.size());
  std::iota(order.begin(), order.end(), 0);
  std::ranges::sort(order, {}, [&](std::size_t index) { return std::pair(ranks[index], index); });

  reorder(findings_.figures, order);
  for (ScenarioFindings& sums : findings_.scenarios) {
    reorder(sums.metrics, order);
    reorder(sums.differences, order);
  }
  return std::move(findings_);
}

}  // namespace qsc::experiment
