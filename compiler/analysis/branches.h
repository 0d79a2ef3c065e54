#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <set>
#include <vector>

#include "compiler/analysis/survey.h"

namespace qsc::analysis {

/// Tells the branches that really go each way from those whose way may have been settled earlier, as by a flag.
class Branches {
 public:
  explicit Branches(const Survey& survey);

  /// Whether a transaction that holds `held` can be expected to leave the block by any of its edges.
  [[nodiscard]] bool goesEachWay(std::int32_t block, const Resource& held);
  /// Whether any expression reads an attribute of the resource.
  [[nodiscard]] bool isWatched(const Resource& resource) const;

 private:
  /// An entity, or else an attribute that needs none, such as PR.
  using Subject = std::pair<std::optional<EntityKey>, abi::Attribute>;

  [[nodiscard]] std::optional<Subject> subjectOf(const model::Expression& attribute) const;
  void countReader(const model::Expression& expression);
  [[nodiscard]] bool testGoesEachWay(const model::Expression& condition, const Resource& held);
  [[nodiscard]] bool varies(const model::Expression& attribute);
  [[nodiscard]] bool holderDecides(const model::Expression& condition, const model::Expression& attribute) const;

  const Survey& survey_;
  OutcomeFinder outcomes_;
  std::map<Subject, int> readers_;  ///< How many tests, definitions and procedures read each.
  std::set<EntityKey> watched_;
  std::set<model::EntityKind> watchedByNumber_;
};

}  // namespace qsc::analysis
