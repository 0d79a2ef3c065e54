// ANOVA: the analysis of variance of a matrix whose dimensions are an experiment's factors and its replicates.

#include <fmt/format.h>

#include <bit>
#include <boost/math/distributions/fisher_f.hpp>
#include <boost/math/distributions/students_t.hpp>

#include "runtime/plus/plus.h"

namespace qsc::runtime {
namespace {

constexpr double confidence = 0.95;

/// A set of the matrix's dimensions, a bit for each.
using Factors = unsigned;

struct Observation {
  std::vector<Count> levels;
  double value = 0;
  double residual = 0;
};

struct Cell {
  Count count = 0;
  double sum = 0;
  double least = never;
  double most = -never;

  [[nodiscard]] double mean() const { return sum / static_cast<double>(count); }
};
using Cells = std::map<std::vector<Count>, Cell>;

struct Effect {
  Factors factors = 0;
  double squares = 0;
  Count freedom = 1;
};

std::vector<Observation> observationsIn(Instance& run, const Matrix& matrix, Site site) {
  constexpr std::size_t most = 100'000;
  std::vector<Observation> found;
  for (Count index = 0; index < std::ssize(matrix.cells); ++index) {
    if (matrix.cells[index].isUnspecified()) continue;
    if (found.size() == most) failWith(site, "the matrix is past ANOVA's limit of % results", most);
    const double value = qscNumber(run, matrix.cells[index], 0);
    found.push_back({matrix.indicesOf(index), value, value});
  }
  return found;
}

std::vector<Count> levelsOf(const Observation& observation, Factors factors) {
  std::vector<Count> levels;
  for (std::size_t axis = 0; axis < observation.levels.size(); ++axis) {
    if ((factors >> axis & 1U) != 0) levels.push_back(observation.levels[axis]);
  }
  return levels;
}

Cells cellsOf(const std::vector<Observation>& observations, Factors factors, double Observation::* figure) {
  Cells cells;
  for (const Observation& observation : observations) {
    Cell& cell = cells[levelsOf(observation, factors)];
    const double value = observation.*figure;
    cell = {cell.count + 1, cell.sum + value, std::min(cell.least, value), std::max(cell.most, value)};
  }
  return cells;
}

Count levelCount(const std::vector<Observation>& observations, Factors factors) {
  return std::ssize(cellsOf(observations, factors, &Observation::value));
}

/// Takes the means of the factors' cells out of the residuals, and returns the sum of squares that they explained.
double sweep(std::vector<Observation>& observations, Factors factors) {
  const Cells cells = cellsOf(observations, factors, &Observation::residual);
  double squares = 0;
  for (Observation& observation : observations) {
    const double mean = cells.at(levelsOf(observation, factors)).mean();
    observation.residual -= mean;
    squares += mean * mean;
  }
  return squares;
}

std::string nameOf(Factors factors) {
  std::string name;
  for (char letter = 'A'; factors != 0; factors >>= 1U, ++letter) {
    if ((factors & 1U) != 0) name += letter;
  }
  return name;
}

/// Sweeping gives the sums of squares only if the factors are orthogonal.
void requireBalance(const std::vector<Observation>& observations, Factors factors, Site site) {
  if (std::popcount(factors) < 2) return;
  const Cells cells = cellsOf(observations, factors, &Observation::value);
  Count combinations = 1;
  for (Factors rest = factors; rest != 0; rest &= rest - 1) combinations *= levelCount(observations, rest & -rest);
  const auto isEven = [&](const auto& cell) { return cell.second.count * combinations == std::ssize(observations); };
  if (std::ranges::all_of(cells, isEven)) return;
  fail(site, "ANOVA with several factors needs as many results for each combination of their levels");
}

std::vector<Effect> sweepEffects(std::vector<Observation>& observations, Factors factors, Count interactionLimit) {
  std::vector<Effect> effects;
  for (int order = 1; order <= interactionLimit; ++order) {
    for (Factors subset = 1; subset <= factors; ++subset) {
      if ((subset & ~factors) != 0 || std::popcount(subset) != order) continue;
      Effect& effect = effects.emplace_back(Effect{subset, sweep(observations, subset)});
      for (Factors rest = subset; rest != 0; rest &= rest - 1)
        effect.freedom *= levelCount(observations, rest & -rest) - 1;
    }
  }
  return effects;
}

std::string tableText(const std::vector<Effect>& effects, const Effect& error) {
  const auto meanSquare = [](const Effect& effect) { return effect.squares / static_cast<double>(effect.freedom); };
  std::string text = fmt::format("ANOVA\n{:<10}{:>16}{:>9}{:>16}{:>12}{:>22}\n", "Source", "Sum of squares", "Freedom",
                                 "Mean square", "F", "Critical F (p=.05)");
  Effect total = error;
  for (const Effect& effect : effects) {
    const boost::math::fisher_f law(static_cast<double>(effect.freedom), static_cast<double>(error.freedom));
    text += fmt::format("{:<10}{:16.3f}{:9}{:16.3f}{:12.3f}{:22.2f}\n", nameOf(effect.factors), effect.squares,
                        effect.freedom, meanSquare(effect), ratio(meanSquare(effect), meanSquare(error)),
                        quantile(law, confidence));
    total.squares += effect.squares;
    total.freedom += effect.freedom;
  }
  text += fmt::format("{:<10}{:16.3f}{:9}{:16.3f}\n", "Error", error.squares, error.freedom, meanSquare(error));
  return text + fmt::format("{:<10}{:16.3f}{:9}\n", "Total", total.squares, total.freedom);
}

std::string treatmentsText(const Cells& cells, Factors factors, double standardError, Count freedom) {
  const double t = quantile(boost::math::students_t(static_cast<double>(freedom)), (1 + confidence) / 2);
  std::string text = fmt::format("\n{:<16}{:>7}{:>13}{:>13}{:>13}  95% interval\n", "Levels " + nameOf(factors),
                                 "Count", "Mean", "Minimum", "Maximum");
  for (const auto& [levels, cell] : cells) {
    const double half = t * standardError / std::sqrt(static_cast<double>(cell.count));
    text +=
        fmt::format("{:<16}{:7}{:13.3f}{:13.3f}{:13.3f}  {:.3f} to {:.3f}\n", fmt::to_string(fmt::join(levels, " ")),
                    cell.count, cell.mean(), cell.least, cell.most, cell.mean() - half, cell.mean() + half);
  }
  return text;
}

}  // namespace

double analyseVariance(Instance& run, Matrix& results, Count replicateDimension, Count interactionLimit, Site site) {
  if (replicateDimension < 0 || replicateDimension > std::ssize(results.dimensions)) {
    failWith(site, "the matrix has no dimension % to hold the replicates", static_cast<double>(replicateDimension));
  }
  if (interactionLimit < 1 || interactionLimit > 3) {
    failWith(site, "ANOVA's limit on interactions must be 1, 2 or 3, not %", static_cast<double>(interactionLimit));
  }
  std::vector<Observation> observations = observationsIn(run, results, site);
  Factors factors = 0;
  for (unsigned axis = 0; axis < results.dimensions.size(); ++axis) {
    if (axis + 1 != replicateDimension && levelCount(observations, 1U << axis) > 1) factors |= 1U << axis;
  }
  requireBalance(observations, factors, site);

  sweep(observations, 0);
  const std::vector<Effect> effects = sweepEffects(observations, factors, interactionLimit);
  Effect error{0, 0, std::ssize(observations) - 1};
  for (const Observation& observation : observations) error.squares += observation.residual * observation.residual;
  for (const Effect& effect : effects) error.freedom -= effect.freedom;
  if (error.freedom < 1)
    fail(site, "ANOVA has too few results to estimate the error; add replicates or drop interactions");

  const double standardError = std::sqrt(error.squares / static_cast<double>(error.freedom));
  run.observer->print(tableText(effects, error) + treatmentsText(cellsOf(observations, factors, &Observation::value),
                                                                 factors, standardError, error.freedom));
  run.entities.table<Table>().forEach([&](Table& table) {
    if (run.entities.nameOf(table) != run.entities.nameOf(results) + "_RESIDUALS") return;
    for (const Observation& observation : observations) table.histogram.add(observation.residual, 1);
  });
  return standardError;
}

}  // namespace qsc::runtime
