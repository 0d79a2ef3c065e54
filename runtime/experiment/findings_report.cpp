#include "runtime/experiment/findings_report.h"

#include <fmt/format.h>

#include <filesystem>

#include "runtime/experiment/cautions.h"
#include "runtime/experiment/figure_kinds.h"
#include "runtime/experiment/findings_table.h"
#include "runtime/report/csv.h"
#include "runtime/report/json.h"
#include "support/unicode.h"

namespace qsc::experiment {
namespace {

using report::csvNumber;
using report::csvText;
using report::Json;
using report::jsonNumber;

std::string aligned(const Rows& rows) {
  std::vector<std::size_t> widths(rows.front().size(), 7);
  for (const auto& row : rows) {
    for (std::size_t i = 0; i < row.size(); ++i) widths[i] = std::max(widths[i], unicode::length(row[i]));
  }
  std::string text;
  for (const auto& row : rows) {
    text += fmt::format("{:<{}}", row[0], widths[0]);
    for (std::size_t i = 1; i < row.size(); ++i) text += fmt::format("  {:>{}}", row[i], widths[i]);
    text.erase(text.find_last_not_of(' ') + 1);
    text += '\n';
  }
  return text;
}

Json cautionJson(const Findings& findings, const Caution& caution) {
  Json json = {{"name", caution.warning.name},
               {"message", caution.warning.message},
               {"voids_figures", caution.warning.voidsFigures},
               {"replications", caution.replications},
               {"scenario", caution.scenario ? Json(*caution.scenario) : Json()}};
  if (caution.example != 0) json["options"] = findings.rerunOptions(*caution.scenario, caution.example);
  return json;
}

Json metricsJson(const Findings& findings, const ScenarioFindings& one, const std::vector<Estimate>& metrics) {
  Json object = Json::object();
  for (std::size_t i = 0; i < metrics.size() && one.replications > 0; ++i) {
    Json metric = {{"mean", jsonNumber(metrics[i].mean)},
                   {"stddev", jsonNumber(metrics[i].stddev)},
                   {"half_width", jsonNumber(metrics[i].halfWidth)},
                   {"min", jsonNumber(metrics[i].min)},
                   {"max", jsonNumber(metrics[i].max)},
                   {"runs", metrics[i].runs}};
    if (shareOf(findings.figures[i])) metric["estimate"] = one.lacksWaits ? "mean_of_runs" : "pooled";
    if (const auto exact = findings.theory(findings.figures[i])) metric["theory"] = jsonNumber(*exact);
    report::append(object, findings.figures[i].path(), std::move(metric));
  }
  return object;
}

Json scenarioJson(const Findings& findings, const ScenarioFindings& one) {
  Json settings = Json::object();
  for (const auto& [name, value] : one.scenario.settings) settings[name] = jsonNumber(value);
  Json scenario = {{"set", std::move(settings)},
                   {"replications", one.replications},
                   {"failed", one.failed},
                   {"deadlocked", one.deadlocked()},
                   {"metrics", metricsJson(findings, one, one.metrics)}};
  if (one.scenario.baseline) {
    scenario["difference"] = {
        {"baseline", *one.scenario.baseline},
        {"pairs", one.pairs},
        {"metrics", one.pairs == 0 ? Json::object() : metricsJson(findings, one, one.differences)}};
  }
  return scenario;
}

}  // namespace

std::string findingsText(const Findings& findings, std::optional<std::size_t> metric) {
  std::string text = fmt::format("Experiment on {}: {}\n",
                                 std::filesystem::path(findings.plan.run.model().files.front().name).stem().string(),
                                 findings.summary());
  for (const std::string& line : cautionLines(findings, true)) text += "WARNING: " + line + '\n';
  const bool metricOnly = metric && !findings.plan.precision;
  const std::vector<std::size_t> figures = metricOnly ? std::vector{*metric} : mainFigures(findings, metric);
  if (!findings.plan.sweeps.empty()) {
    for (const std::size_t figure : figures) {
      text += fmt::format("\n{}\n{}", findings.figures[figure].path(), aligned(scenarioRows(findings, figure)));
    }
  } else if (!figures.empty()) {
    text += '\n' + aligned(figureRows(findings, figures));
  }
  if (!figures.empty()) text += fmt::format("\n{}\n", fmt::join(legendsFor(findings, figures), "\n"));
  for (const std::string& line : cautionLines(findings, false)) text += "warning: " + line + '\n';
  text += findings.notes();
  if (findings.failed > 0) text += fmt::format("FAILED replications, left out of the figures: {}\n", findings.failed);
  if (!findings.shortfall.empty()) text += "PARTIAL REPORT: replications are missing, so these figures are partial.\n";
  return text;
}

std::string findingsJson(const Findings& findings) {
  const Plan& plan = findings.plan;
  Json json = {{"format", "qsc-experiment/1"},
               {"rng", generatorName(plan.run.generator)},
               {"seed", plan.run.seed ? Json(*plan.run.seed) : Json()},
               {"warmup", jsonNumber(plan.run.warmup)},
               {"partial", !findings.shortfall.empty()}};
  if (!findings.shortfall.empty()) json["error"] = findings.shortfall;
  Json& warnings = json["warnings"] = Json::array();
  for (const Caution& caution : cautionsOf(findings)) warnings.push_back(cautionJson(findings, caution));
  if (findings.warmup) json["no_steady_state"] = findings.warmup->unsettled;
  if (plan.precision) {
    json["precision"] = {{"metric", plan.precision->metric},
                         {"target", plan.precision->target},
                         {"relative", plan.precision->relative},
                         {"reached", findings.precisionReached()}};
  }
  Json& failures = json["failed_replications"] = Json::array();
  for (const Failure& failure : findings.failures) {
    failures.push_back({{"scenario", failure.scenario},
                        {"replication", failure.replication},
                        {"options", findings.rerunOptions(failure.scenario, failure.replication)},
                        {"error", failure.error}});
  }
  Json& scenarios = json["scenarios"] = Json::array();
  for (const ScenarioFindings& one : findings.scenarios) scenarios.push_back(scenarioJson(findings, one));
  return report::dump(json, 2) + '\n';
}

std::string findingsCsv(const Findings& findings) {
  std::string text = "scenario,";
  for (const auto& setting : findings.scenarios.front().scenario.settings) text += csvText(setting.first) + ',';
  text +=
      "path,section,name,figure,replications,failed,mean,stddev,half_width,min,max,theory,"
      "baseline,difference,difference_half_width,runs\n";

  for (std::size_t index = 0; index < findings.scenarios.size(); ++index) {
    const ScenarioFindings& one = findings.scenarios[index];
    std::string first = fmt::format("{},", index);
    for (const auto& setting : one.scenario.settings) first += csvNumber(setting.second) + ',';
    for (std::size_t i = 0; i < findings.figures.size() && one.replications > 0; ++i) {
      const report::Figure& figure = findings.figures[i];
      text += fmt::format("{}{},{},{},{},{},{}", first, csvText(figure.path()), csvText(figure.section),
                          csvText(figure.name), csvText(figure.field), one.replications, one.failed);
      const Estimate& metric = one.metrics[i];
      for (const double value : {metric.mean, metric.stddev, metric.halfWidth, metric.min, metric.max,
                                 findings.theory(figure).value_or(std::nan(""))}) {
        text += ',' + csvNumber(value);
      }
      text += one.pairs == 0 ? ",,,"
                             : fmt::format(",{},{},{}", *one.scenario.baseline, csvNumber(one.differences[i].mean),
                                           csvNumber(one.differences[i].halfWidth));
      text += fmt::format(",{}\n", metric.runs);
    }
  }
  return text;
}

}  // namespace qsc::experiment
