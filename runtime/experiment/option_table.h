#pragma once

#include <span>
#include <string_view>

#include "runtime/experiment/options.h"

namespace qsc::experiment {

/// One option of a model executable. Parsing, help, the options for a rerun and a folder's header all go by these.
struct Option {
  enum class Role : std::uint8_t {
    Other,
    SingleRun,  ///< It cannot go with an experiment.
    Defining,   ///< It changes what a replication gives, so a folder records it and all parts must agree.
    Recorded,   ///< A folder records it, and it may differ from part to part.
  };

  std::string_view group;
  std::string_view name;
  std::string_view value;  ///< What it takes, for the help. Empty for a flag.
  std::string_view help;
  /// Called for each use, so the last one wins unless it collects them. Throws UsageError.
  void (*read)(Options&, const std::string&) = nullptr;
  /// For an option that the plan holds: a value for each use that asks for this plan, and none for the default.
  std::vector<std::string> (*write)(const Plan&) = nullptr;
  Role role = Role::Other;
  std::string_view shortName;
};

[[nodiscard]] std::span<const Option> optionTable();

/// The command-line options that ask for this run.
[[nodiscard]] std::string optionsText(const runtime::RunOptions& options);

}  // namespace qsc::experiment
