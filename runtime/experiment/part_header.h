#pragma once

#include <nlohmann/json_fwd.hpp>
#include <optional>

#include "runtime/experiment/plan.h"

namespace qsc::experiment {

/// The first line of every part of a results folder.
struct PartHeader {
  Plan plan;
  std::optional<Warmup> warmup;
  std::int64_t shards = 1;
  bool fromFirstRelease = false;
};

[[nodiscard]] nlohmann::ordered_json headerJson(const PartHeader& header);
/// Throws FileError for another format or model, and otherwise as the readers of a record do.
[[nodiscard]] PartHeader headerOf(const nlohmann::ordered_json& json, const std::string& path,
                                  const std::string& folder, const runtime::Program& program);

/// Like "--seed is none there, not 4", if the replications of the two plans would differ.
[[nodiscard]] std::optional<std::string> differenceOf(const Plan& kept, const Plan& wanted);

}  // namespace qsc::experiment
