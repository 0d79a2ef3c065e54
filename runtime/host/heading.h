#pragma once

#include "runtime/abi/description.h"
#include "runtime/report/text_report.h"

namespace qsc::host {

/// The model's name and the local time; or, where it is set, SOURCE_DATE_EPOCH as UTC.
[[nodiscard]] report::Heading currentHeading(const abi::Description& model);

}  // namespace qsc::host
