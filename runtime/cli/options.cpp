#include "runtime/cli/options.h"

#include <fmt/format.h>

#include <CLI/CLI.hpp>
#include <algorithm>
#include <filesystem>
#include <functional>
#include <limits>
#include <set>

#include "runtime/cli/values.h"
#include "runtime/experiment/errors.h"
#include "support/unicode.h"

namespace qsc::cli {
namespace {

using experiment::UsageError;
using Argument = const std::string&;

constexpr std::uint64_t largestCount = std::numeric_limits<std::int64_t>::max();
constexpr int mostThreads = 4096;
constexpr std::int64_t sweepReplications = 10;

template <typename Value>
Value choose(Argument text, std::initializer_list<std::pair<std::string_view, Value>> choices) {
  std::vector<std::string_view> names;
  for (const auto& [name, value] : choices) {
    if (unicode::upperCase(name) == unicode::upperCase(text)) return value;
    names.push_back(name);
  }
  throw UsageError(fmt::format("expected one of {}, not `{}`", fmt::join(names, ", "), text));
}

std::string notEmpty(Argument text) {
  if (text.empty()) throw UsageError("the value is empty");
  return text;
}

class Parser {
 public:
  explicit Parser(Argument program) : app_("Runs the queueing model that qsc compiled into this program.", program) {
    app_.allow_extras();
    formatter_->column_width(26);
    app_.formatter(formatter_);
    declareRun();
    declareOutput();
    declareExperiment();
    declareLimits();
  }

  Options parse(std::span<const char* const> arguments) {
    try {
      app_.parse(static_cast<int>(arguments.size()), arguments.data());
    } catch (const CLI::CallForHelp&) {
      return {.help = app_.help()};
    } catch (const CLI::ParseError& error) {
      throw UsageError(error.what());
    }
    refuseUnknown();
    checkCombinations();
    checkSweeps();
    experiment::Plan& plan = options_.plan;
    if (plan.precision) plan.precision->metric = options_.metric;
    if (plan.replications == 0 && plan.precision) plan.replications = experiment::defaultReplicationsForPrecision;
    if (plan.replications == 0 && !plan.sweeps.empty()) plan.replications = sweepReplications;
    return options_;
  }

  std::string optionsHelp() {
    app_.set_help_flag();
    app_.remove_option(app_.get_option("--version"));
    return formatter_->make_groups(&app_, CLI::AppFormatMode::Normal);
  }

 private:
  /// `take` is called for each use of the option, so the last one wins unless it collects them.
  void option(Argument name, Argument value, Argument help, const std::function<void(Argument)>& take) {
    const auto takeAll = [take, shown = name.substr(name.find("--"))](const CLI::results_t& texts) {
      try {
        std::ranges::for_each(texts, take);
      } catch (const UsageError& error) {
        throw UsageError(shown + ": " + error.what());
      }
      return true;
    };
    app_.add_option(name, takeAll, help)->type_name(value)->take_all()->group(group_);
  }

  void flag(Argument name, Argument help, bool& target) { app_.add_flag(name, target, help)->group(group_); }

  void declareRun() {
    runtime::RunOptions& run = options_.plan.run;
    app_.add_flag("--version", options_.version, "Print the version of qsc that compiled the model");
    group_ = "The run";
    option("--start", "N", "Run to this termination count, in place of the last START or RUN",
           [&](Argument text) { run.start = static_cast<std::int64_t>(parseWhole(text, 1, largestCount)); });
    option("--run", "TIME", "Run for this long, in place of the last START or RUN",
           [&](Argument text) { run.run = parseNonNegative(text); });
    option("--warmup", "TIME|auto", "Reset the statistics then, and count the run from there", [&](Argument text) {
      options_.plan.autoWarmup = unicode::upperCase(text) == "AUTO";
      run.warmup = options_.plan.autoWarmup ? 0 : parseNonNegative(text);
    });
    option("--set", "NAME=VALUE", "Override an EQU; may be repeated", [&](Argument text) {
      const auto [name, value] = parseSetting(text);
      run.settings[name] = value;
    });
    option("--seed", "N", "Use other random numbers; with no seed every run is the same",
           [&](Argument text) { run.seed = parseWhole(text, 0, std::numeric_limits<std::uint64_t>::max()); });
    option("--rng", "native|world|h", "The random number generator", [&](Argument text) {
      using enum abi::Generator;
      options_.generator = choose<abi::Generator>(text, {{"native", Native}, {"world", World}, {"h", H}});
    });
    option("--dt", "STEP", "The tick of a model compiled with --engine step (default 1)", [&](Argument text) {
      run.dt = parsePositive(text);
      options_.dtGiven = true;
    });
  }

  void declareOutput() {
    runtime::RunOptions& run = options_.plan.run;
    group_ = "Output";
    option("--format", "text|json|csv|html", "Default text", [&](Argument text) {
      using enum Format;
      options_.format = choose<Format>(text, {{"text", Text}, {"json", Json}, {"csv", Csv}, {"html", Html}});
    });
    option("-o,--output", "FILE", "Write the report there, whole or not at all",
           [&](Argument text) { options_.output = notEmpty(text); });
    option("--every", "TIME", "Also report at each multiple of TIME",
           [&](Argument text) { options_.every = parsePositive(text); });
    flag("--percentiles", "Add p50, p90, p95 and p99 of the time in each queue", run.percentiles);
    option("--trace", "FILE", "Write a CSV row for each block entered, or activity begun or ended", [&](Argument text) {
      options_.trace = notEmpty(text);
      run.traceBlocks = true;
    });
    flag("--hand-run", "Show the table of a simulation done by hand", run.handRun);
  }

  void declareExperiment() {
    experiment::Plan& plan = options_.plan;
    group_ = "Experiments";
    option("--replications", "N", "Make N independent runs and give 95% intervals", [&](Argument text) {
      plan.replications = static_cast<std::int64_t>(parseWhole(text, 1, experiment::mostReplications));
    });
    option("--sweep", "NAME=VALUES", "A scenario for each of 1..5, 2,4,8 or 0.5..0.9:0.1; sweeps cross",
           [&](Argument text) { plan.sweeps.push_back(parseSweep(text)); });
    option("--precision", "1%|WIDTH", "Replicate until the interval of --metric is this narrow",
           [&](Argument text) { plan.precision = parsePrecision(text); });
    option("--metric", "PATH", "The figure that matters, such as queues.LINE.average_time",
           [&](Argument text) { options_.metric = notEmpty(text); });
    option("--threads", "N", "Default: all cores. Results do not depend on it",
           [&](Argument text) { options_.threads = static_cast<int>(parseWhole(text, 1, mostThreads)); });
    option("--replication", "N", "Run only an experiment's Nth replication, as a single run",
           [&](Argument text) { plan.run.replication = parseWhole(text, 1, largestCount); });
    option("--out", "DIR", "Keep each finished replication there, and skip those already there",
           [&](Argument text) { options_.out = notEmpty(text); });
    option("--shard", "I/N|auto", "Do part I of N, counting from 0; auto asks MPI or Slurm", [&](Argument text) {
      options_.autoShard = unicode::upperCase(text) == "AUTO";
      if (!options_.autoShard) options_.shard = parseShard(text);
    });
    option("--merge", "DIR", "Report on the experiment kept there; may be repeated",
           [&](Argument text) { options_.merge.push_back(notEmpty(text)); });
  }

  void declareLimits() {
    runtime::RunOptions& run = options_.plan.run;
    group_ = "Limits";
    option("--timeout", "SECONDS", "Stop after this much real time, with the report so far",
           [&](Argument text) { options_.timeout = parsePositive(text); });
    option("--max-memory", "SIZE", "The memory of one run (default 2GB)",
           [&](Argument text) { run.maxMemory = parseBytes(text); });
    option("--max-steps", "N", "Blocks or statements while the clock stands still (default 2e8)",
           [&](Argument text) { run.maxSteps = parseWhole(text, 1, largestCount); });
    flag("--allow-files", "Let the model use files outside the working directory and its own folder", run.allowFiles);
    flag("--no-write", "Leave the files that the model writes as they are", options_.noWrite);
  }

  void refuseUnknown() {
    const std::vector<std::string> unknown = app_.remaining();
    if (unknown.empty()) return;
    const std::string name = unknown.front().substr(0, unknown.front().find('='));
    if (!name.starts_with('-')) throw UsageError(fmt::format("`{}` belongs to no option", unknown.front()));
    std::vector<std::string> known;
    for (const CLI::Option* option : app_.get_options()) known.push_back(option->get_name());
    throw UsageError(fmt::format("there is no option `{}`{}", name, experiment::didYouMean(name, known)));
  }

  [[nodiscard]] bool given(const char* name) const { return app_.count(name) > 0; }

  void exclude(const char* name, std::initializer_list<const char*> others, std::string_view why) const {
    for (const char* other : others) {
      if (given(name) && given(other)) throw UsageError(fmt::format("{} cannot go with {}: {}", name, other, why));
    }
  }

  void require(const char* name, std::initializer_list<const char*> anyOf) const {
    if (given(name) && std::ranges::none_of(anyOf, [&](const char* other) { return given(other); })) {
      throw UsageError(fmt::format("{} needs {}", name, fmt::join(anyOf, " or ")));
    }
  }

  void checkCombinations() const {
    exclude("--start", {"--run"}, "each gives the length of the run");
    for (const char* name : {"--trace", "--hand-run", "--every", "--replication"}) {
      exclude(name, {"--replications", "--precision", "--sweep", "--merge"},
              "it is for a single run, such as `--replication 1` alone");
    }
    exclude("--merge",
            {"--start", "--run", "--warmup", "--set", "--seed", "--rng", "--dt", "--percentiles", "--replications",
             "--sweep", "--precision", "--out", "--shard", "--max-steps"},
            "the folder records the experiment's options");
    exclude("--shard", {"--precision"}, "one shard cannot tell when the whole is precise enough");
    exclude("--shard", {"--output", "--format"}, "a shard prints no report, so give it to --merge");
    exclude("--no-write", {"--out"}, "the folder keeps what each replication writes");
    require("--precision", {"--metric"});
    require("--metric", {"--precision", "--replications", "--sweep", "--merge"});
    require("--shard", {"--out"});
    require("--out", {"--replications", "--precision", "--sweep"});
    if (options_.plan.run.handRun && (options_.format == Format::Json || options_.format == Format::Html)) {
      throw UsageError("--hand-run comes as text or as csv");
    }
    if (options_.plan.run.handRun && options_.format == Format::Csv && given("--every")) {
      throw UsageError("--every cannot go with --hand-run in csv, which holds no reports");
    }
  }

  void checkSweeps() const {
    std::set<std::string> swept;
    std::size_t scenarios = 1;
    for (const experiment::Sweep& sweep : options_.plan.sweeps) {
      if (!swept.insert(sweep.name).second || options_.plan.run.settings.contains(sweep.name)) {
        throw UsageError(fmt::format("--sweep: `{}` already has a value from another --sweep or --set", sweep.name));
      }
      scenarios *= sweep.values.size();
      if (scenarios > experiment::mostScenarios) {
        throw UsageError(fmt::format("--sweep: the sweeps pass the limit of {} scenarios", experiment::mostScenarios));
      }
    }
  }

  CLI::App app_;
  std::shared_ptr<CLI::Formatter> formatter_ = std::make_shared<CLI::Formatter>();
  Options options_;
  std::string group_;
};

}  // namespace

Options parseOptions(std::span<const char* const> arguments) {
  return Parser(std::filesystem::path(arguments.front()).filename()).parse(arguments);
}

std::string runOptionsHelp() { return Parser("model").optionsHelp(); }

}  // namespace qsc::cli
