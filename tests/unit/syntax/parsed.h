#pragma once

#include <optional>
#include <string>

#include "compiler/syntax/parse.h"

namespace qsc::syntax {

/// What parsing a text gave, in forms that are easy to compare.
struct Parsed {
  explicit Parsed(const std::string& text, std::optional<Dialect> dialect = std::nullopt);
  explicit Parsed(const source::FileSystem& files, std::optional<Dialect> dialect = std::nullopt);

  SourceSet sources;
  Diagnostics diagnostics;
  Program program;
  std::string tree;      ///< See outline.h.
  std::string messages;  ///< For each, its name and then the text that it marks, in brackets.
  std::string hints;
};

/// The model is `model.q`.
[[nodiscard]] source::MemoryFiles filesWith(const std::string& model);
[[nodiscard]] std::string repeated(const std::string& text, std::size_t times);

}  // namespace qsc::syntax
