#include "compiler/driver/check_report.h"

#include <nlohmann/json.hpp>

#include "compiler/diagnostics/render.h"

namespace qsc::driver {

std::string checkReportAsJson(const Compilation& compilation) {
  using Json = nlohmann::ordered_json;
  Json report{{"diagnostics", Json::array()},
              {"theory", compilation.prediction.exact},
              {"offered_load", offeredLoads(compilation.prediction)}};
  for (const Diagnostic* each : inSourceOrder(compilation.diagnostics)) {
    const Diagnostic& diagnostic = *each;
    const Position position = compilation.sources.position(diagnostic.range);
    Json entry{{"severity", nameOf(diagnostic.severity)},
               {"id", diagnostic.id},
               {"file", compilation.sources.files()[position.file].name},
               {"line", position.line},
               {"column", position.column},
               {"message", diagnostic.text}};
    if (!diagnostic.hint.empty()) entry["hint"] = diagnostic.hint;
    report["diagnostics"].push_back(std::move(entry));
  }
  return report.dump(2, ' ', false, Json::error_handler_t::replace) + "\n";
}

}  // namespace qsc::driver
