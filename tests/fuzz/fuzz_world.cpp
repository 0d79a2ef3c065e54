// Models in GPSS World's dialect.

#include "tests/fuzz/check.h"
#include "tests/fuzz/input.h"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using namespace qsc;
  // A `.q` file is checked more strictly than one from an older tool.
  fuzz::check(size % 2 == 0 ? "model.q" : "model.gps", fuzz::bytesAt(data, size), syntax::Dialect::World);
  return 0;
}
