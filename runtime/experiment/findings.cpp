#include "runtime/experiment/findings.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "runtime/experiment/errors.h"

namespace qsc::experiment {
namespace {

std::string precisionText(const Precision& precision) {
  const std::string target =
      precision.relative ? fmt::format("{:g}%", 100 * precision.target) : fmt::format("{:g}", precision.target);
  return fmt::format("{} to within {}", precision.metric, target);
}

}  // namespace

std::size_t Findings::figureAt(std::string_view path) const {
  const std::string wanted = upperCase(path);
  std::vector<std::string> paths;
  for (const report::Figure& figure : figures) {
    if (upperCase(paths.emplace_back(figure.path())) == wanted) return paths.size() - 1;
  }
  const std::string hint = didYouMean(path, paths);
  throw UsageError(fmt::format("--metric: the report has no figure `{}`{}", path,
                               hint.empty() ? "; `--format csv` lists every path" : hint));
}

std::optional<double> Findings::theory(const report::Figure& figure) const {
  if (!plan.sweeps.empty() || !plan.run.settings.empty()) return std::nullopt;
  const auto& known = runtime::modelDescription().theory;
  const auto value = known.find(figure.path());
  return value == known.end() ? std::nullopt : std::optional(value->second);
}

std::string Findings::rerunOptions(const Failure& failure) const {
  runtime::RunOptions options = plan.run;
  options.settings = scenarios[failure.scenario].scenario.settings;
  options.replication = failure.replication;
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
  if (precisionReached) text += fmt::format("note: the replications give {}\n", precisionText(*plan.precision));
  return text;
}

std::string Findings::warnings() const {
  std::string text = warmup ? warmupWarning(plan, *warmup) : "";
  if (plan.precision && !precisionReached) {
    text += fmt::format("warning: the replications do not give {}\n", precisionText(*plan.precision));
  }
  const auto add = [&](const Failure& failure) {
    text += fmt::format("{}note: that was replication {}; rerun it alone with: {}\n", failure.error,
                        failure.replication, rerunOptions(failure));
  };
  if (doubt) add(*doubt);
  std::ranges::for_each(failures, add);
  if (failed > 0) {
    text +=
        fmt::format("error: {} replication{} failed{}; the figures leave failures out, and so may be biased\n", failed,
                    failed == 1 ? "" : "s",
                    failed > std::ssize(failures) ? fmt::format(" (the first {} are listed)", failures.size()) : "");
  }
  return text + shortfall;
}

bool isMainFigure(const report::Figure& figure) {
  static constexpr auto minor = std::to_array<std::string_view>(
      {"start_time", "content", "size", "min", "remaining", "owner", "pending", "interrupted", "delay", "retry"});
  return figure.section != "blocks" && std::ranges::find(minor, figure.field) == minor.end();
}

std::string warmupNote(const Plan& plan, const Warmup& warmup) {
  if (std::ssize(warmup.unsettled) == scenarioCount(plan)) return "";
  return fmt::format("note: MSER-5 on pilot runs chose a warm-up of {}\n", warmup.time);
}

std::string warmupWarning(const Plan& plan, const Warmup& warmup) {
  if (warmup.unsettled.empty()) return "";
  const std::vector<Scenario> scenarios = scenariosOf(plan);
  std::vector<std::string> names;
  names.reserve(warmup.unsettled.size());
  for (const std::size_t index : warmup.unsettled) names.push_back(scenarioName(plan, scenarios.at(index)));
  return fmt::format(
      "warning: pilot runs found no steady state{}: a queue grows without end, or the run is too short{}\n",
      plan.sweeps.empty() ? "" : " for " + shortList(names, std::ssize(names)),
      names.size() == scenarios.size() ? "; no warm-up is used" : "");
}

std::string shortList(const std::vector<std::string>& items, std::int64_t total) {
  const std::int64_t listed = std::min<std::int64_t>(std::ssize(items), 20);
  const std::string text = fmt::format("{}", fmt::join(items.begin(), items.begin() + listed, ", "));
  return listed < total ? fmt::format("{} and {} more", text, total - listed) : text;
}

}  // namespace qsc::experiment
