#include "runtime/cli/experiment_run.h"

#include <fmt/format.h>

#include "runtime/cli/ending.h"
#include "runtime/experiment/errors.h"
#include "runtime/experiment/findings_report.h"
#include "runtime/experiment/launcher.h"
#include "runtime/experiment/merge.h"
#include "runtime/experiment/replicate.h"
#include "support/output_file.h"

namespace qsc::cli {
namespace {

using experiment::Findings;

Findings replicate(const Options& options, const experiment::Shard& shard, Console& console) {
  experiment::Plan plan = options.plan;
  // Listing every name would cost a short replication more than its simulation does.
  plan.run.listNames = experiment::upperCase(options.metric).starts_with("NAMES.");
  return experiment::replicate(std::move(plan), {.threads = options.threads,
                                                 .shard = shard,
                                                 .folder = options.out,
                                                 .progress = [&](double share, std::int64_t done) {
                                                   console.progress(share, fmt::format("{} done", done));
                                                 }});
}

std::int64_t finishedIn(const Findings& findings) {
  std::int64_t finished = 0;
  for (const experiment::ScenarioFindings& scenario : findings.scenarios) finished += scenario.replications;
  return finished;
}

std::string formatted(const Findings& findings, Format format, std::optional<std::size_t> metric) {
  switch (format) {
    case Format::Json: return experiment::findingsJson(findings);
    case Format::Csv: return experiment::findingsCsv(findings);
    case Format::Html: return experiment::findingsHtml(findings, metric);
    case Format::Text: break;
  }
  return experiment::findingsText(findings, metric);
}

}  // namespace

int runExperiment(const Options& options, Console& console) {
  const std::optional<experiment::Shard> shard =
      options.autoShard ? experiment::launchedShard(std::getenv) : options.shard;
  OutputFile output(options.output);
  const std::atomic<bool>* interrupt = options.plan.run.interrupt;
  Findings findings = options.merge.empty() ? replicate(options, shard.value_or(experiment::Shard{}), console)
                                            : experiment::merge(options.merge, interrupt);

  int exitCode = findings.failed > 0 ? exitRunTimeError : exitDone;
  if (!findings.shortfall.empty()) exitCode = exitFileError;
  if (*interrupt && options.merge.empty()) {
    const Conclusion conclusion = interruption();
    exitCode = conclusion.exitCode;
    findings.shortfall = conclusion.message;
  }
  if (options.format != Format::Text) console.say(findings.notes());
  if (shard) {
    console.say(findings.warnings() + fmt::format("shard {}/{}: {} replications are in `{}`\n", shard->index,
                                                  shard->count, finishedIn(findings), options.out));
    return exitCode;
  }

  std::optional<std::size_t> metric;
  std::string misspelt;
  const std::string& path =
      options.metric.empty() && findings.plan.precision ? findings.plan.precision->metric : options.metric;
  try {
    if (!path.empty() && finishedIn(findings) > 0) metric = findings.figureAt(path);
  } catch (const experiment::UsageError& error) {
    // The replications may have taken hours, so they are reported all the same.
    misspelt = fmt::format("error: {}\n", error.what());
    if (exitCode == exitDone) exitCode = exitUsageError;
  }

  console.hideProgress();
  output.write(formatted(findings, options.format, metric));
  output.flush();
  console.say(findings.warnings() + misspelt);
  if (finishedIn(findings) > 0) output.commit();
  return exitCode;
}

}  // namespace qsc::cli
