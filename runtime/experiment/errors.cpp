#include "runtime/experiment/errors.h"

#include "support/suggest.h"

namespace qsc::experiment {

std::string didYouMean(std::string_view given, const std::vector<std::string>& candidates) {
  const std::optional<std::string> meant = closestTo(given, candidates);
  return meant ? "; did you mean `" + *meant + "`?" : "";
}

}  // namespace qsc::experiment
