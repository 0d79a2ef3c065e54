#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <set>
#include <vector>

#include "compiler/analysis/survey.h"

namespace qsc::analysis {

/// Whether it evaluates a procedure or a definition, which may read anything.
[[nodiscard]] bool isOpaque(const model::Expression& expression);

/// Tells the branches that really go each way from those whose way may have been settled earlier, as by a flag.
class Branches {
 public:
  explicit Branches(const Survey& survey);

  /// Whether a transaction that holds `held` can be expected to leave the block by any of its edges.
  [[nodiscard]] bool goesEachWay(std::int32_t block, const Resource& held);
  /// Whether a transaction can come to this test from another that reads the same thing. What one test has found, or
  /// waited for, the second may be sure to find.
  [[nodiscard]] bool repeatsAnother(std::int32_t test);
  /// Whether any expression reads an attribute of the resource.
  [[nodiscard]] bool isWatched(const Resource& resource) const;

 private:
  /// An entity, or else an attribute that needs none, such as PR.
  using Subject = std::pair<std::optional<EntityKey>, abi::Attribute>;

  [[nodiscard]] std::optional<Subject> subjectOf(const model::Expression& attribute) const;
  [[nodiscard]] std::set<Subject> subjectsOf(const model::Expression& expression) const;
  void findRepeats(const Subject& subject);
  [[nodiscard]] bool testGoesEachWay(const model::Expression& condition, const Resource& held);
  [[nodiscard]] bool varies(const model::Expression& attribute);
  [[nodiscard]] bool holderDecides(const model::Expression& condition, const model::Expression& attribute) const;

  const Survey& survey_;
  OutcomeFinder outcomes_;
  Budget budget_;
  std::map<Subject, std::vector<std::int32_t>> tests_;  ///< Those that read each, until findRepeats has seen to it.
  std::vector<std::int32_t> opaqueTests_;
  std::set<Subject> readElsewhere_;  ///< By definitions and procedures, and so perhaps by any opaque test.
  std::set<std::int32_t> repeats_;
  std::set<EntityKey> watched_;
  std::set<model::EntityKind> watchedByNumber_;
};

}  // namespace qsc::analysis
