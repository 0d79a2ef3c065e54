#include "runtime/experiment/findings.h"

#include <fmt/format.h>

#include <algorithm>

#include "runtime/experiment/figure_kinds.h"
#include "runtime/experiment/option_table.h"
#include "support/unicode.h"

namespace qsc::experiment {

std::int64_t ScenarioFindings::deadlocked() const {
  const auto found = std::ranges::find(warnings, "deadlock", [](const Recurring& one) { return one.warning.name; });
  return found == warnings.end() ? 0 : found->replications;
}

std::size_t Findings::figureAt(std::string_view path) {
  const std::string wanted = unicode::upperCase(path);
  for (std::size_t index = 0; index < figures.size(); ++index) {
    if (unicode::upperCase(figures[index].path()) == wanted) return index;
  }
  report::Figure figure = untouchedFigure(path, figures, plan.run);
  const auto zeros = [&](std::int64_t runs) {
    const double spread = runs > 1 ? 0 : Estimate::unknown;
    return runs == 0 || divisorOf(figure) ? Estimate{} : Estimate{runs, 0, spread, spread, 0, 0};
  };
  for (ScenarioFindings& one : scenarios) {
    one.metrics.push_back(zeros(one.replications));
    if (one.scenario.baseline) one.differences.push_back(zeros(one.pairs));
  }
  figures.push_back(std::move(figure));
  return figures.size() - 1;
}

std::optional<double> Findings::theory(const report::Figure& figure) const {
  if (!plan.sweeps.empty() || !plan.run.settings.empty()) return std::nullopt;
  const auto& known = plan.run.model().theory;
  const auto value = known.find(figure.path());
  return value == known.end() ? std::nullopt : std::optional(value->second);
}

std::string Findings::rerunOptions(std::size_t scenario, std::int64_t replication) const {
  runtime::RunOptions options = plan.run;
  options.settings = scenarios[scenario].scenario.settings;
  options.replication = replication;
  return optionsText(options);
}

std::string Findings::summary() const {
  const auto [least, most] = std::ranges::minmax_element(scenarios, {}, &ScenarioFindings::replications);
  std::string text = least->replications == most->replications ? "" : fmt::format("{} to ", least->replications);
  text += fmt::format("{} replication{}", most->replications, most->replications == 1 && text.empty() ? "" : "s");
  if (scenarios.size() > 1) text += fmt::format(" of each of {} scenarios", scenarios.size());
  text += fmt::format(", {} generator", generatorName(plan.run.generator));
  if (plan.run.seed) text += fmt::format(", seed {}", *plan.run.seed);
  if (plan.run.warmup > 0) text += fmt::format(", warm-up {}", plan.run.warmup);
  for (const auto& [name, value] : plan.run.settings) text += fmt::format(", {}={}", name, value);
  return text;
}

std::string Findings::notes() const {
  std::string text = warmup ? warmupNote(plan, *warmup) : "";
  if (precisionReached()) text += fmt::format("note: the replications give {}\n", precisionText(*plan.precision));
  return text;
}

std::string precisionText(const Precision& precision) {
  const std::string target =
      precision.relative ? fmt::format("{:g}%", 100 * precision.target) : fmt::format("{:g}", precision.target);
  return fmt::format("{} to within {}", precision.metric, target);
}

std::string warmupNote(const Plan& plan, const Warmup& warmup) {
  if (std::ssize(warmup.unsettled) == scenarioCount(plan)) return "";
  return fmt::format("note: pilot runs chose a warm-up of {}\n", warmup.time);
}

std::string shortList(const std::vector<std::string>& items, std::int64_t total) {
  const std::int64_t listed = std::min<std::int64_t>(std::ssize(items), 20);
  const std::string text = fmt::format("{}", fmt::join(items.begin(), items.begin() + listed, ", "));
  return listed < total ? fmt::format("{} and {} more", text, total - listed) : text;
}

}  // namespace qsc::experiment
