#include "compiler/syntax/world_mistakes.h"

#include <algorithm>

#include "compiler/diagnostics/syntax_messages.h"
#include "compiler/syntax/h_words.h"
#include "compiler/syntax/mistakes.h"
#include "compiler/syntax/nodes.h"
#include "compiler/syntax/world_fields.h"

namespace qsc::syntax::world {
namespace {

Line guessedLine(Tokens tokens, std::size_t verbIndex = 0, const language::VerbSpec* verb = nullptr) {
  return {.label = verbIndex > 0 ? std::optional(nameOf(tokens[0])) : std::nullopt,
          .verb = verb != nullptr ? verb->verb : language::Verb::Buffer,
          .verbRange = tokens[verb != nullptr ? verbIndex : 0].range,
          .broken = true};
}

/// Which of the first two words was meant as the verb.
std::size_t misspeltWord(Tokens tokens) {
  const Token& second = tokenAt(tokens, 1);
  const Token& third = tokenAt(tokens, 2);
  if (!second.is(TokenKind::Name) || third.is(TokenKind::Dollar) || h::findOperation(tokens[0].word) != nullptr)
    return 0;
  const language::VerbSpec* firstMeant = verbNear(tokens[0]);
  const bool secondIsNear = verbNear(second) != nullptr || h::findOperation(second.word) != nullptr;
  if (firstMeant == nullptr) return secondIsNear || third.afterBlank ? 1 : 0;
  return secondIsNear && third.afterBlank && !language::hasWord(firstMeant->modes, second.word) ? 1 : 0;
}

Line explainUnknownWord(Tokens tokens, Diagnostics& diagnostics) {
  const std::size_t index = misspeltWord(tokens);
  const Token& word = tokens[index];
  const language::VerbSpec* meant = h::findOperation(word.word) == nullptr ? verbNear(word) : nullptr;
  const bool foreign = meant == nullptr && h::isOperation(word.word);
  if (meant == nullptr && !foreign && tokens.size() == 1) {
    diagnostics.report(word.range, message::labelAlone, word.text).add(message::joinLabel);
    return guessedLine(tokens, 1);
  }
  Diagnostic& error = diagnostics.report(word.range, message::unknownVerb, word.text);
  if (meant != nullptr) {
    error.add(message::similarVerb, meant->name);
  } else if (foreign) {
    error.add(message::tryDialectH);
  } else if (isProse(tokens.subspan(std::min<std::size_t>(tokens.size(), 2)))) {
    error.add(message::startComment, ";");
  }
  return guessedLine(tokens, index, meant);
}

}  // namespace

Line explainLackOfVerb(Tokens tokens, Diagnostics& diagnostics) {
  const Token& first = tokens[0];
  if (first.is(TokenKind::Name) && tokenAt(tokens, 1).is(TokenKind::Colon)) {
    diagnostics.report(tokens[1].range, message::colonAfterLabel);
    return guessedLine(tokens, 2, verbAt(tokens, 2));
  }
  if (verbAt(tokens, 0) != nullptr) {
    diagnostics.report(first.range, message::verbAsLabel, first.text);
    return guessedLine(tokens, 1, verbAt(tokens, 1));
  }
  for (const Token& token : tokens.first(std::min<std::size_t>(tokens.size(), 3))) {
    if (reportUndecoded(token.text, token.range, diagnostics)) return guessedLine(tokens);
  }
  if (!first.is(TokenKind::Name)) {
    diagnostics.report(first.range, message::badLineStart, first.text).add(message::startComment, ";");
  } else if (first.word == "END") {
    diagnostics.report(first.range, message::strayEnd).add(message::removeEnd);
  } else {
    return explainUnknownWord(tokens, diagnostics);
  }
  return guessedLine(tokens);
}

}  // namespace qsc::syntax::world
