#include "compiler/syntax/world_procedure.h"

#include <map>
#include <vector>

#include "compiler/diagnostics/syntax_messages.h"
#include "compiler/syntax/bounds.h"
#include "compiler/syntax/nodes.h"
#include "compiler/syntax/world_tree.h"

namespace qsc::syntax::world {
namespace {

using Kind = TokenKind;

Kind keywordOf(const Token& token, const Token& previous) {
  static const std::map<std::string_view, Kind> keywords{
      {"PROCEDURE", Kind::Procedure}, {"EXPERIMENT", Kind::Experiment},
      {"BEGIN", Kind::Begin},         {"END", Kind::End},
      {"TEMPORARY", Kind::Temporary}, {"IF", Kind::If},
      {"THEN", Kind::Then},           {"ELSE", Kind::Else},
      {"WHILE", Kind::While},         {"DO", Kind::Do},
      {"GOTO", Kind::Goto},           {"RETURN", Kind::Return}};
  if (!token.is(Kind::Name) || previous.is(Kind::Dollar)) return token.kind;
  if (token.word == "MATRIX" && previous.is(Kind::Temporary)) return Kind::Matrix;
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
      if (token.is(Kind::EndOfText, Kind::Procedure, Kind::Experiment) || startsBlock(token)) {
        scanner_.rewindTo(token);
        return depth_ == 0 && last_.is(Kind::End) && supplySemicolon();
      }
      if ((last_.is(Kind::End) && !token.is(Kind::Semicolon)) || (last_.is(Kind::Colon) && token.is(Kind::End))) {
        if (depth_ == 0 && !token.is(Kind::Else)) {
          scanner_.rewindTo(token);
          return supplySemicolon();
        }
        supplySemicolon();
      }
      push(token);
      if (token.is(Kind::Semicolon) && depth_ == 0 && !elseFollows()) return true;
    }
  }

  [[nodiscard]] std::vector<Token>& tokens() { return tokens_; }

 private:
  Token next() {
    startsLine_ = false;
    while (true) {
      Token token = scanner_.next();
      if (token.is(Kind::LineEnd)) {
        startsLine_ = true;
      } else if (token.is(Kind::CommentStart)) {
        skipComment(scanner_, token, diagnostics_);
      } else if (startsLine_ && token.is(Kind::Semicolon, Kind::Star) && last_.is(Kind::Semicolon, Kind::Begin)) {
        scanner_.skipPast("\n");
      } else {
        token.kind = keywordOf(token, last_);
        return token;
      }
    }
  }

  void push(const Token& token) {
    if (token.is(Kind::Begin)) ++depth_;
    if (token.is(Kind::End) && depth_ > 0) --depth_;
    if (tokens_.size() <= mostTokens) tokens_.push_back(token);
    last_ = token;
  }

  bool supplySemicolon() {
    push({Kind::Semicolon, false, last_.range, ";"});
    return true;
  }

  /// Whether this is a line of GPSS, which shows that an END is missing above it.
  bool startsBlock(const Token& token) {
    if (!startsLine_ || !last_.is(Kind::Semicolon, Kind::End) || !token.is(Kind::Name) ||
        language::findVerb(token.word) == nullptr) {
      return false;
    }
    const Token following = scanner_.next();
    scanner_.rewindTo(following);
    return following.isAtom() || following.is(Kind::Comma) || (token.word == "GENERATE" && following.opens());
  }

  /// After a procedure's last `;` the rest of the line is a comment, as on any line.
  bool elseFollows() {
    const Token following = next();
    const bool continues = following.is(Kind::Else);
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
  Procedure procedure{nameOf(tokenAt(tokens, 1)), tokens[0].is(Kind::Experiment)};
  for (std::size_t index = 3; tokenAt(tokens, index).is(Kind::Name, Kind::Comma); ++index) {
    if (tokens[index].is(Kind::Name)) procedure.parameters.push_back(nameOf(tokens[index]));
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
  const bool named = tokenAt(tokens, 1).is(Kind::Name);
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
