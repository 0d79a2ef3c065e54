#include "compiler/syntax/world_reader.h"

#include <algorithm>
#include <map>
#include <utility>

#include "compiler/diagnostics/syntax_messages.h"
#include "compiler/syntax/bounds.h"
#include "compiler/syntax/h_words.h"
#include "compiler/syntax/world_fields.h"
#include "compiler/syntax/world_procedure.h"
#include "compiler/syntax/world_tree.h"

namespace qsc::syntax::world {
namespace {

using language::Verb;

/// The tokens of one line, without its line number and its comments.
struct ScannedLine {
  std::vector<Token> tokens;
  bool last = false;
  bool closed = false;     ///< A `;` touches the last token, as it does PLUS's END.
  bool procedure = false;  ///< There are no tokens, and the scanner stands before a procedure.
};

ScannedLine scanLine(Scanner& scanner, Diagnostics& diagnostics) {
  ScannedLine line;
  std::vector<Token>& tokens = line.tokens;
  const auto onlyLineNumber = [&] { return tokens.size() == 1 && tokens[0].is(TokenKind::Integer); };
  bool afterComment = false;
  while (true) {
    Token token = scanner.next();
    token.afterBlank |= std::exchange(afterComment, false);
    if (token.is(TokenKind::EndOfText, TokenKind::LineEnd)) {
      line.last = token.is(TokenKind::EndOfText);
      break;
    }
    if (onlyLineNumber() && token.afterBlank && token.is(TokenKind::Name, TokenKind::Star)) tokens.clear();
    if (token.is(TokenKind::Semicolon) || (token.is(TokenKind::Star) && tokens.empty())) {
      line.closed = !token.afterBlank;
      scanner.skipPast("\n");
      break;
    }
    if (tokens.empty() && startsProcedure(token)) {
      scanner.rewindTo(token);
      line.procedure = true;
      break;
    }
    if (token.is(TokenKind::CommentStart) && (tokens.empty() || token.afterBlank)) {
      skipComment(scanner, token, diagnostics);
      afterComment = true;
      continue;
    }
    if (token.is(TokenKind::CommentStart)) scanner.splitCommentStart(token);
    if (tokens.size() == mostTokens) {
      diagnostics.report(tokens[0].range, message::statementTooLong, mostTokens);
      scanner.skipPast("\n");
      return {};
    }
    tokens.push_back(std::move(token));
  }
  if (onlyLineNumber()) tokens.clear();
  return line;
}

Line readLine(Tokens tokens, Diagnostics& diagnostics) {
  Line line;
  const Tokens rest = readHead(tokens, line, diagnostics);
  if (!line.broken) line.broken = !parseOperands(operandField(rest, line.verb, diagnostics), line, diagnostics);
  return line;
}

class Reader {
 public:
  Reader(Session& session, Program& program)
      : session_(session), diagnostics_(session.diagnostics()), program_(program) {}

  void read(const SourceFile& file) {
    Scanner scanner(passageOf(file));
    for (bool last = false; !last && !session_.abandoned();) {
      const ScannedLine line = scanLine(scanner, diagnostics_);
      last = line.last;
      if (line.procedure) addProcedure(scanner);
      if (line.tokens.empty() || !session_.mayContinue(line.tokens[0].range)) continue;
      if (!line.closed && isEnd(line.tokens)) {
        if (endsFile(line.tokens, scanner)) return;
      } else if (looksLikePoints(line.tokens)) {
        addPoints(line.tokens);
      } else {
        addLine(line.tokens);
      }
    }
  }

  /// GPSS/H's `Q(LINE)` and `RVEXPO(1,5)` are sound syntax here, so the checker alone would not name the cause.
  void noteOtherDialect() {
    for (const Procedure& procedure : program_.procedures) callsOfH_.erase(procedure.name.text);
    const auto first = std::ranges::min_element(callsOfH_, {}, [](const auto& call) { return call.second.begin; });
    if (first == callsOfH_.end()) return;
    diagnostics_.report(first->second, message::spellingOfH, first->first).add(message::tryDialectH);
  }

 private:
  /// After a procedure, an END with more below it is likelier to be one too many than the end of the file.
  bool endsFile(Tokens end, Scanner& scanner) {
    Diagnostics ignored;
    ScannedLine next;
    while (next.tokens.empty() && !next.procedure && !next.last) next = scanLine(scanner, ignored);
    if (next.procedure) next.tokens.push_back(scanner.next());
    if (next.tokens.empty()) return true;
    if (program_.procedures.empty()) {
      diagnostics_.report(join(next.tokens.front().range, next.tokens.back().range), message::textAfterEnd);
      return true;
    }
    diagnostics_.report(end[0].range, message::strayEnd).add(message::removeEnd);
    scanner.rewindTo(next.tokens[0]);
    return false;
  }

  void addProcedure(Scanner& scanner) {
    takesPoints_ = false;
    const Token start = scanner.next();
    if (!session_.mayContinue(start.range)) return;
    scanner.rewindTo(start);
    std::optional<Procedure> procedure = readProcedure(scanner, diagnostics_);
    if (procedure && session_.count(1 + sizeOf(procedure->body), start.range)) {
      program_.procedures.push_back(std::move(*procedure));
    }
  }

  static std::size_t sizeOf(const Statements& statements) {
    std::size_t size = statements.size();
    for (const Statement& statement : statements) {
      if (const auto* choice = std::get_if<If>(&statement.what))
        size += sizeOf(choice->then) + sizeOf(choice->otherwise);
      if (const auto* loop = std::get_if<While>(&statement.what)) size += sizeOf(loop->body);
    }
    return size;
  }

  void addLine(Tokens tokens) {
    Line line = readLine(tokens, diagnostics_);
    if (line.verb == Verb::Include && !line.broken) {
      session_.include(line, [this](const SourceFile& file) { read(file); });
      return;
    }
    if (line.broken) line.operands.clear();
    for (const Expression& operand : line.operands) findCallsOfH(operand);
    takesPoints_ = line.broken || line.verb == Verb::Function || line.verb == Verb::Timetable;
    session_.add(program_.statements, {join(tokens.front().range, tokens.back().range), std::move(line)});
  }

  void addPoints(Tokens tokens) {
    if (!takesPoints_) {
      diagnostics_.report(join(tokens.front().range, tokens.back().range), message::strayPoints);
      return;
    }
    Line& owner = std::get<Line>(program_.statements.back().what);
    if (!parsePoints(pointsField(tokens), owner.points, diagnostics_)) owner.broken = true;
  }

  void findCallsOfH(const Expression& expression) {
    if (expression.kind == Expression::Kind::Call && h::isSpeltWithBrackets(expression.text)) {
      callsOfH_.emplace(expression.text, expression.range);
    }
    for (const Expression& operand : expression.operands) findCallsOfH(operand);
  }

  Session& session_;
  Diagnostics& diagnostics_;
  Program& program_;
  bool takesPoints_ = false;
  std::map<std::string, Range> callsOfH_;
};

}  // namespace

void readModel(const SourceFile& file, Session& session, Program& program) {
  Reader reader(session, program);
  reader.read(file);
  reader.noteOtherDialect();
}

std::optional<Line> readCommand(const Passage& passage, Diagnostics& diagnostics) {
  Scanner scanner(passage);
  const ScannedLine scanned = scanLine(scanner, diagnostics);
  if (scanned.tokens.empty() || !scanner.next().is(TokenKind::EndOfText)) {
    diagnostics.report(passage.locate(0, passage.text.size()), message::notOneCommand);
    return std::nullopt;
  }
  Line line = readLine(scanned.tokens, diagnostics);
  return line.broken ? std::nullopt : std::optional(std::move(line));
}

}  // namespace qsc::syntax::world
