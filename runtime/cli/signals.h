#pragma once

#include <atomic>
#include <optional>

namespace qsc::cli {

/// From now on Ctrl-C, SIGTERM and the end of the timeout set the flag returned, and a closed pipe or a file size limit
/// makes a write fail. A second signal, two seconds or more after the first, ends the process at once.
const std::atomic<bool>& watchSignals(std::optional<double> timeoutSeconds);

}  // namespace qsc::cli
