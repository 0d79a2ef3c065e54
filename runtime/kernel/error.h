#pragma once

#include <string>
#include <string_view>

#include "runtime/abi/entry_points.h"

namespace qsc::runtime {

/// A mistake of the model's that ends the run.
struct RunError {
  Site site = 0;  ///< 0: where the active transaction, or else the command, is.
  std::string text;
  bool aboutFile = false;
};

/// Something that may make a run's figures mislead.
struct Doubt {
  std::string_view name;
  Site site = 0;  ///< As in RunError.
  std::string text;
  bool voidsFigures = false;
};

[[noreturn]] void fail(Site site, std::string text);
/// For inlined code, which should not build strings. In the text, `%` stands for the number and a leading `@` for the
/// source at the site.
[[noreturn]] void failWith(Site site, const char* text, double number = 0);

/// The shortest digits that read back, and whole numbers in full.
[[nodiscard]] std::string numberText(double number);

}  // namespace qsc::runtime
