#include "compiler/driver/check_report.h"

#include <nlohmann/json.hpp>

#include "compiler/diagnostics/render.h"

namespace qsc::driver {

std::string checkReportAsJson(const Compilation& compilation) {
  using Json = nlohmann::ordered_json;
  std::multimap<std::uint32_t, Json> inOrder;
  for (const Diagnostic& diagnostic : compilation.diagnostics.all()) {
    const Position position = compilation.sources.position(diagnostic.range);
    Json entry{{"severity", nameOf(diagnostic.severity)},
               {"id", diagnostic.id},
               {"file", compilation.sources.files()[position.file].name},
               {"line", position.line},
               {"column", position.column},
               {"message", diagnostic.text}};
    if (!diagnostic.hint.empty()) entry["hint"] = diagnostic.hint;
    const auto [first, end] = inOrder.equal_range(diagnostic.range.begin);
    if (std::none_of(first, end, [&](const auto& other) { return other.second == entry; })) {
      inOrder.emplace(diagnostic.range.begin, std::move(entry));
    }
  }

  Json report{{"diagnostics", Json::array()},
              {"theory", compilation.prediction.exact},
              {"offered_load", offeredLoads(compilation.prediction)}};
  for (auto& [offset, entry] : inOrder) report["diagnostics"].push_back(std::move(entry));
  return report.dump(2, ' ', false, Json::error_handler_t::replace) + "\n";
}

}  // namespace qsc::driver
