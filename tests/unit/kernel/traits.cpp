// What the compiler defines for each model.

#include "runtime/abi/entry_points.h"

constexpr qsc::abi::Traits testTraits = [] {
  using enum qsc::abi::Field;
  qsc::abi::Traits traits;
  for (const auto field : {Priority, Due, Previous}) traits.include(field);
  traits.nearEvents = NEAR_EVENTS;
  traits.layOut();
  return traits;
}();

extern "C" const qsc::abi::Traits qscTraits = testTraits;
extern "C" const qsc::runtime::Entry qscEntries[] = {nullptr};
