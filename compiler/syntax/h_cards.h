#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "compiler/syntax/scanner.h"
#include "compiler/syntax/session.h"

namespace qsc::syntax::h {

/// A line, or part of one, each of whose bytes knows where its author wrote it, through macros and continuations.
class Card {
 public:
  Card() = default;
  Card(std::string_view line, std::uint32_t offset);

  [[nodiscard]] const std::string& text() const { return text_; }
  /// From 1, with tabs expanded. What a macro puts in has the column of the `#` that it replaces.
  [[nodiscard]] std::size_t column(std::size_t at) const { return origins_[at].column; }
  [[nodiscard]] Range range(std::size_t begin, std::size_t end) const;
  [[nodiscard]] Range range() const { return range(0, text_.size()); }
  /// Valid while the card stays where and as it is.
  [[nodiscard]] Passage passage() const;

  void append(const Card& other, std::size_t begin, std::size_t end);
  void substitute(const Card& argument, std::size_t column);

 private:
  struct Origin {
    std::uint32_t offset = 0;
    std::uint32_t column = 1;
  };

  std::string text_;
  std::vector<Origin> origins_;
};

struct Macro {
  std::vector<Card> body;
  bool takesOperands = false;
};

/// The index from 0 of the `#A` to `#J` at `at`, if there is one.
[[nodiscard]] std::optional<std::size_t> placeholderAt(std::string_view text, std::size_t at);

[[nodiscard]] bool hasPlaceholder(const Card& card);

/// The lines of one file, with those of the macros that they call.
class Deck {
 public:
  Deck(const SourceFile& file, Session& session) : file_(file), session_(session) {}

  [[nodiscard]] std::optional<Card> next();
  /// The macro's lines come next.
  void call(std::shared_ptr<const Macro> macro, const Name& name, std::vector<Card> arguments);
  /// These lines come next, but for those with a `#A` to `#J`.
  void putBack(std::vector<Card> cards, Range where);

 private:
  struct Call {
    std::shared_ptr<const Macro> macro;
    Range range;
    std::vector<Card> arguments;
    std::size_t line = 0;
  };

  std::optional<Card> expand(const Card& pattern, const Call& call);

  const SourceFile& file_;
  Session& session_;
  std::size_t at_ = 0;
  std::vector<Call> calls_;
};

}  // namespace qsc::syntax::h
