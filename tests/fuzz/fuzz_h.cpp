// Models in GPSS/H's dialect, with either clock, and the choice of dialect by an END statement.

#include <array>

#include "tests/fuzz/check.h"
#include "tests/fuzz/input.h"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using qsc::syntax::Dialect;
  constexpr std::array<std::optional<Dialect>, 3> dialects{Dialect::H, Dialect::Classic, std::nullopt};
  qsc::fuzz::check("model.gps", qsc::fuzz::bytesAt(data, size), dialects[size % dialects.size()]);
  return 0;
}
