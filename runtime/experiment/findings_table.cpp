#include "runtime/experiment/findings_table.h"

#include <algorithm>

#include "runtime/report/number_text.h"

namespace qsc::experiment {
namespace {

using report::numberText;

std::vector<std::string> heading(std::string first) {
  return {std::move(first), "Mean", "±", "Std. dev.", "Min", "Max"};
}

std::vector<std::string> row(std::string name, const stats::Moments& moments) {
  if (moments.count() == 0) return {std::move(name), "-", "-", "-", "-", "-"};
  return {std::move(name),
          numberText(moments.mean()),
          numberText(moments.halfWidth()),
          numberText(moments.stddev()),
          numberText(moments.min()),
          numberText(moments.max())};
}

}  // namespace

Rows figureRows(const Findings& findings, std::span<const std::size_t> figures) {
  const auto theory = [&](std::size_t figure) { return findings.theory(findings.figures[figure]); };
  const bool hasTheory = std::ranges::any_of(figures, [&](std::size_t figure) { return theory(figure).has_value(); });
  Rows rows{heading("Figure")};
  if (hasTheory) rows.back().emplace_back("Theory");
  for (const std::size_t figure : figures) {
    rows.push_back(row(findings.figures[figure].path(), findings.scenarios.front().metrics[figure]));
    if (hasTheory) rows.back().push_back(theory(figure) ? numberText(*theory(figure)) : "");
  }
  return rows;
}

Rows scenarioRows(const Findings& findings, std::size_t figure) {
  Rows rows{heading("Scenario")};
  rows.back().insert(rows.back().end(), {"Change", "±"});
  for (const ScenarioFindings& one : findings.scenarios) {
    auto& cells = rows.emplace_back(row(scenarioName(findings.plan, one.scenario), one.metrics[figure]));
    cells.push_back(one.pairs == 0 ? "" : numberText(one.differences[figure].mean()));
    cells.push_back(one.pairs == 0 ? "" : numberText(one.differences[figure].halfWidth()));
  }
  return rows;
}

std::vector<std::size_t> mainFigures(const Findings& findings, std::optional<std::size_t> metric) {
  std::vector<std::size_t> figures;
  if (metric) figures.push_back(*metric);
  for (std::size_t figure = 0; figure < findings.figures.size(); ++figure) {
    if (figure != metric && isMainFigure(findings.figures[figure])) figures.push_back(figure);
  }
  return figures;
}

std::string intervalText(const stats::Moments& moments) {
  if (moments.count() == 0) return "-";
  return numberText(moments.mean()) + (moments.count() > 1 ? " ± " + numberText(moments.halfWidth()) : "");
}

}  // namespace qsc::experiment
