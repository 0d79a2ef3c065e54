#include "runtime/host/heading.h"

#include <cstdlib>
#include <filesystem>

#include "runtime/experiment/errors.h"
#include "runtime/experiment/option_values.h"

namespace qsc::host {

report::Heading currentHeading(const abi::Description& model) {
  report::Heading heading{.model = std::filesystem::path(model.files.front().name).stem()};
  const char* fixed = std::getenv("SOURCE_DATE_EPOCH");
  if (fixed == nullptr || *fixed == '\0') {
    const std::time_t now = std::time(nullptr);
    localtime_r(&now, &heading.date);
    return heading;
  }
  try {
    constexpr std::uint64_t endOfYear9999 = 253'402'300'799;
    const auto then = static_cast<std::time_t>(experiment::parseWhole(fixed, 0, endOfYear9999));
    gmtime_r(&then, &heading.date);
  } catch (const experiment::UsageError& error) {
    throw experiment::UsageError(std::string("SOURCE_DATE_EPOCH: ") + error.what());
  }
  return heading;
}

}  // namespace qsc::host
