#include "runtime/report/timeline.h"

#include <algorithm>

namespace qsc::report {

void Timeline::add(const Results& results) {
  if (results.startTime != start_ || (!times_.empty() && results.endTime < times_.back())) {
    *this = Timeline(mostIntervals_);
    start_ = results.startTime;
  }
  const double elapsed = results.endTime - (times_.empty() ? start_ : times_.back());
  if (elapsed <= 0) return;
  if (snapshots_++ % stride_ == 0) {
    if (times_.size() == mostIntervals_) {
      joinNeighbours();
      stride_ *= 2;
    }
    times_.emplace_back();
  }
  times_.back() = results.endTime;

  const double period = results.endTime - start_;
  for (const QueueResults& queue : results.queues) note(queue.name, queue.averageContent * period);
  for (const UserChainResults& chain : results.userChains) note(chain.name + " (chain)", chain.averageContent * period);
  for (const BlockResults& block : results.blocks) population_ += static_cast<double>(block.current) * elapsed;
  note("", population_);
}

void Timeline::note(const std::string& name, double area) {
  std::vector<double>& areas = areas_[name];
  areas.resize(times_.size());
  areas.back() = area;
}

void Timeline::joinNeighbours() {
  const auto halve = [&](std::vector<double>& values) {
    for (std::size_t i = 0; 2 * i + 1 < values.size(); ++i) values[i] = values[2 * i + 1];
    values.resize(values.size() / 2);
  };
  halve(times_);
  for (auto& entry : areas_) halve(entry.second);
}

std::map<std::string, std::vector<double>> Timeline::lengths() const {
  std::map<std::string, std::vector<double>> lengths;
  for (const auto& [name, areas] : areas_) {
    if (name.empty() && areas_.size() > 1) continue;
    std::vector<double>& means = lengths[name.empty() ? "Transactions in the model" : name];
    means.resize(times_.size());
    for (std::size_t i = 0; i < areas.size(); ++i) {
      const double area = areas[i] - (i == 0 ? 0 : areas[i - 1]);  // Rounding can take it just below zero.
      means[i] = std::max(0.0, area) / (times_[i] - (i == 0 ? start_ : times_[i - 1]));
    }
  }
  return lengths;
}

}  // namespace qsc::report
