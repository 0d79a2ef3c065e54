#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace qsc::source {

struct RtfText {
  std::string text;       ///< UTF-8, with a line feed for each paragraph.
  bool complete = false;  ///< The document's closing brace was found.
};

/// The text of the first RTF document in `bytes`, if there is one. GPSS World saves a model as a header of settings,
/// whose size varies, and then such a document.
[[nodiscard]] std::optional<RtfText> findRtfText(std::string_view bytes);

}  // namespace qsc::source
