#include "compiler/syntax/world_procedure.h"

#include <map>
#include <vector>

#include "compiler/diagnostics/syntax_messages.h"
#include "compiler/syntax/bounds.h"
#include "compiler/syntax/nodes.h"
#include "compiler/syntax/world_tree.h"

namespace qsc::syntax::world {
namespace {

TokenKind keywordOf(const Token& token, const Token& previous) {
  static const std::map<std::string_view, TokenKind> keywords{
      {"PROCEDURE", TokenKind::Procedure}, {"EXPERIMENT", TokenKind::Experiment},
      {"BEGIN", TokenKind::Begin},         {"END", TokenKind::End},
      {"TEMPORARY", TokenKind::Temporary}, {"IF", TokenKind::If},
      {"THEN", TokenKind::Then},           {"ELSE", TokenKind::Else},
      {"WHILE", TokenKind::While},         {"DO", TokenKind::Do},
      {"GOTO", TokenKind::Goto},           {"RETURN", TokenKind::Return}};
  if (!token.is(TokenKind::Name) || previous.is(TokenKind::Dollar)) return token.kind;
  if (token.word == "MATRIX" && previous.is(TokenKind::Temporary)) return TokenKind::Matrix;
  const auto found = keywords.find(token.word);
  return found == keywords.end() ? token.kind : found->second;
}

/// Finds where a procedure ends, so that the parser sees one at a time and a missing END spoils no other.
class Collector {
 public:
  Collector(Scanner& scanner, Diagnostics& diagnostics) : scanner_(scanner), diagnostics_(diagnostics) {}

  /// Returns whether the procedure came to its end.
  bool collect() {
    push(next());
    while (true) {
      const Token token = next();
      if (token.is(TokenKind::EndOfText, TokenKind::Procedure, TokenKind::Experiment) || startsBlock(token)) {
        scanner_.rewindTo(token);
        return depth_ == 0 && last_.is(TokenKind::End) && supplySemicolon();
      }
      if ((last_.is(TokenKind::End) && !token.is(TokenKind::Semicolon)) ||
          (last_.is(TokenKind::Colon) && token.is(TokenKind::End))) {
        if (depth_ == 0 && !token.is(TokenKind::Else)) {
          scanner_.rewindTo(token);
          return supplySemicolon();
        }
        supplySemicolon();
      }
      push(token);
      if (token.is(TokenKind::Semicolon) && depth_ == 0 && !elseFollows()) return true;
    }
  }

  [[nodiscard]] std::vector<Token>& tokens() { return tokens_; }

 private:
  Token next() {
    startsLine_ = false;
    while (true) {
      Token token = scanner_.next();
      if (token.is(TokenKind::LineEnd)) {
        startsLine_ = true;
      } else if (token.is(TokenKind::CommentStart)) {
        skipComment(scanner_, token, diagnostics_);
      } else if (startsLine_ && token.is(TokenKind::Semicolon, TokenKind::Star) &&
                 last_.is(TokenKind::Semicolon, TokenKind::Begin)) {
        scanner_.skipPast("\n");
      } else {
        token.kind = keywordOf(token, last_);
        return token;
      }
    }
  }

  void push(const Token& token) {
    if (token.is(TokenKind::Begin)) ++depth_;
    if (token.is(TokenKind::End) && depth_ > 0) --depth_;
    if (tokens_.size() <= mostTokens) tokens_.push_back(token);
    last_ = token;
  }

  bool supplySemicolon() {
    push({TokenKind::Semicolon, false, last_.range, ";"});
    return true;
  }

  /// Whether this is a line of GPSS, which shows that an END is missing above it.
  bool startsBlock(const Token& token) {
    if (!startsLine_ || !last_.is(TokenKind::Semicolon, TokenKind::End) || !token.is(TokenKind::Name) ||
        language::findVerb(token.word) == nullptr) {
      return false;
    }
    const Token following = scanner_.next();
    scanner_.rewindTo(following);
    return following.isAtom() || following.is(TokenKind::Comma) || (token.word == "GENERATE" && following.opens());
  }

  /// After a procedure's last `;` the rest of the line is a comment, as on any line.
  bool elseFollows() {
    const Token following = next();
    const bool continues = following.is(TokenKind::Else);
    scanner_.rewindTo(following);
    if (!continues && !startsLine_ && !startsProcedure(following)) scanner_.skipPast("\n");
    return continues;
  }

  Scanner& scanner_;
  Diagnostics& diagnostics_;
  std::vector<Token> tokens_;
  Token last_;
  std::size_t depth_ = 0;
  bool startsLine_ = false;
};

/// Read apart from the body, so that a mistake in the body brings no complaint about calls.
Procedure headingOf(Tokens tokens) {
  Procedure procedure{nameOf(tokenAt(tokens, 1)), tokens[0].is(TokenKind::Experiment)};
  for (std::size_t index = 3; tokenAt(tokens, index).is(TokenKind::Name, TokenKind::Comma); ++index) {
    if (tokens[index].is(TokenKind::Name)) procedure.parameters.push_back(nameOf(tokens[index]));
  }
  return procedure;
}

}  // namespace

bool startsProcedure(const Token& token) { return token.word == "PROCEDURE" || token.word == "EXPERIMENT"; }

std::optional<Procedure> readProcedure(Scanner& scanner, Diagnostics& diagnostics) {
  const std::size_t errorsBefore = diagnostics.errorCount();
  Collector collector(scanner, diagnostics);
  const bool complete = collector.collect();
  std::vector<Token>& tokens = collector.tokens();
  const Range start = tokens[0].range;
  const bool named = tokenAt(tokens, 1).is(TokenKind::Name);
  Procedure procedure = headingOf(tokens);

  if (tokens.size() > mostTokens) {
    diagnostics.report(start, message::statementTooLong, mostTokens);
  } else if (complete) {
    if (!parseBody(std::move(tokens), procedure, diagnostics)) procedure.body.clear();
  } else if (diagnostics.errorCount() == errorsBefore) {
    diagnostics.report(start, message::unfinishedProcedure, tokens[0].word).add(message::closeEachBegin);
  }
  return named ? std::optional(std::move(procedure)) : std::nullopt;
}

void skipComment(Scanner& scanner, const Token& start, Diagnostics& diagnostics) {
  if (!scanner.skipPast("*/")) diagnostics.report(start.range, message::unclosedComment);
}

}  // namespace qsc::syntax::world
