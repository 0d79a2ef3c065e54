#include "compiler/compare/own_report.h"

#include <fmt/core.h>

#include <nlohmann/json.hpp>

#include "compiler/compare/failure.h"

namespace qsc::compare {
namespace {

using nlohmann::json;

std::optional<double> numberIn(const json& value) {
  if (value.is_boolean()) return value.get<bool>() ? 1 : 0;
  return value.is_number() ? std::optional(value.get<double>()) : std::nullopt;
}

void add(OwnReport& report, FigureKey key, const json& value) {
  if (const std::optional<double> number = numberIn(value)) report.figures.emplace(std::move(key), *number);
}

void addEntity(OwnReport& report, std::string_view section, const std::string& name, const json& fields) {
  const std::string entity = fmt::format("{}.{}", section, name);
  if (!fields.is_object()) {
    add(report, {entity, ""}, fields);
    return;
  }
  for (const auto& [field, value] : fields.items()) add(report, {entity, field}, value);
  if (section == "storages") {
    report.figures[{entity, "content"}] = fields.at("capacity").get<double>() - fields.at("remaining").get<double>();
  } else if (section == "tables") {
    for (const json& range : fields.at("classes")) {
      add(report, tableClassKey(name, numberIn(range.at("low")), numberIn(range.at("high"))), range.at("frequency"));
    }
  } else if (section == "matrices") {
    for (const auto& [indices, value] : fields.at("cells").items()) {
      add(report, {fmt::format("{}.cells.{}", entity, indices), ""}, value);
    }
  }
}

OwnReport flatten(const json& source) {
  OwnReport report;
  for (const char* field : {"start_time", "end_time"}) add(report, {"clock", field}, source.at(field));
  report.figures[{"clock", "relative_clock"}] =
      report.valueOf({"clock", "end_time"}) - report.valueOf({"clock", "start_time"});

  for (const json& block : source.at("blocks")) {
    report.blockTypes.push_back(block.at("type").get<std::string>());
    const std::string entity = fmt::format("blocks.{}", report.blockTypes.size());
    for (const char* field : {"entries", "current", "retry"}) add(report, {entity, field}, block.at(field));
  }
  for (const char* section : {"facilities", "queues", "storages", "tables", "user_chains", "transaction_groups",
                              "numeric_groups", "logic_switches", "savevalues", "matrices"}) {
    if (!source.contains(section)) continue;
    for (const auto& [name, fields] : source.at(section).items()) addEntity(report, section, name, fields);
  }
  return report;
}

}  // namespace

std::vector<OwnReport> readOwnReports(std::string_view text) {
  try {
    const json output = json::parse(text);
    std::vector<OwnReport> reports;
    for (const json& report : output.at("reports")) {
      if (!report.value("partial", false)) reports.push_back(flatten(report));
    }
    return reports;
  } catch (const json::exception& error) {
    throw Failure(fmt::format("the model's output is not a report: {}", error.what()));
  }
}

}  // namespace qsc::compare
