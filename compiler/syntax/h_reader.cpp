#include "compiler/syntax/h_reader.h"

#include <algorithm>
#include <map>
#include <utility>

#include "compiler/diagnostics/syntax_messages.h"
#include "compiler/syntax/h_fields.h"
#include "compiler/syntax/h_lines.h"
#include "compiler/syntax/h_statements.h"
#include "compiler/syntax/h_tree.h"
#include "compiler/syntax/mistakes.h"
#include "support/unicode.h"

namespace qsc::syntax::h {
namespace {

using language::Verb;

constexpr std::size_t usualOperandColumn = 25;
constexpr std::size_t leftmostOperandColumn = 10;
constexpr std::size_t rightmostOperandColumn = 60;

/// Stand for a line whose operation is unknown, and for a label with no statement after it.
constexpr Operation unknownBlock{};
constexpr Operation here{"HERE", Action::Here};

enum class Need : std::uint8_t { None, Optional, Required };

Need operandsOf(const Operation& operation) {
  using enum Action;
  switch (operation.action) {
    case Verb: break;
    case Integer:
    case Real:
    case Char:
    case VaryingChar:
    case Let:
    case Do:
    case If:
    case ElseIf:
    case Goto:
    case FileDef:
    case GetList:
    case OperandColumn: return Need::Required;
    case PutPic:
    case Macro: return Need::Optional;
    default: return Need::None;
  }
  const language::Verb verb = operation.verb;
  const auto& operands = specOf(verb).operands;
  if (operands.empty() && verb != language::Verb::Reset) return Need::None;
  const bool required = verb == language::Verb::Generate || verb == language::Verb::Transfer ||
                        std::ranges::any_of(operands, &language::OperandSpec::required);
  return required ? Need::Required : Need::Optional;
}

bool isLabel(std::string_view word) {
  const auto isDigit = [](char32_t character) { return character >= '0' && character <= '9'; };
  for (std::size_t at = 0; at < word.size();) {
    const char32_t character = unicode::next(word, at);
    if (!isDigit(character) &&
        (isDigit(word[0]) || word[0] == '_' || (character != '_' && !unicode::isLetter(character)))) {
      return false;
    }
  }
  return true;
}

class Reader {
 public:
  Reader(Session& session, Program& program)
      : session_(session), diagnostics_(session.diagnostics()), builder_(session, program.statements) {}

  void readModel(const SourceFile& file) {
    read(file);
    builder_.finish();
    if (ended_ || session_.abandoned()) return;
    const auto end = static_cast<std::uint32_t>(file.offset + file.text.find_last_not_of('\n') + 1);
    diagnostics_.report({end, end}, message::missingEnd).add(message::orDialectWorld);
  }

 private:
  void read(const SourceFile& file) {
    Deck deck(file, session_);
    while (const std::optional<Card> card = deck.next()) {
      if (isComment(*card) || !session_.mayContinue(card->range())) continue;
      const std::size_t start = wordAt(card->text(), 0).begin;
      if (ended_) {
        diagnostics_.report(card->range(start, card->text().size()), message::textAfterEnd);
        return;
      }
      if (looksLikePoints(*card)) {
        builder_.addPoints(operandField(*card, start, deck, diagnostics_));
      } else {
        readStatement(*card, deck);
      }
    }
  }

  void readStatement(const Card& card, Deck& deck) {
    Head head = headOf(card);
    if (head.colon && head.word.text.empty()) {
      takeLabel(labelOf(card, head.label), deck);
      return;
    }
    const Fields fields = fieldsOf(card, head, deck);
    switch (fields.operation->action) {
      case Action::StartMacro: defineMacro(fields, deck); return;
      case Action::Macro: callMacro(fields, deck); return;
      case Action::EndMacro:
        diagnostics_.report(fields.range, message::nothingToClose, "ENDMACRO", "STARTMACRO");
        return;
      case Action::EndReport: diagnostics_.report(fields.range, message::nothingToClose, "ENDREPORT", "REPORT"); return;
      case Action::Report: skipReport(fields, deck); return;
      case Action::OperandColumn: setOperandColumn(fields); break;
      case Action::End: ended_ = true; break;
      default: break;
    }
    if (fields.operation->verb == Verb::Include) {
      include(fields);
    } else {
      builder_.add(fields, deck);
    }
  }

  /// Keeps a label for the next statement.
  void takeLabel(std::optional<Name> label, Deck& deck) {
    if (!label) return;
    if (waitingLabel_) builder_.add({&here, waitingLabel_->range, waitingLabel_->range, waitingLabel_}, deck);
    waitingLabel_ = std::move(label);
  }

  std::optional<Name> labelOf(const Card& card, const Word& word) {
    if (word.text.empty()) return std::nullopt;
    const Range range = card.range(word.begin, word.end);
    if (isLabel(word.text)) return Name{word.text, range};
    if (!reportUndecoded(word.text, range, diagnostics_)) diagnostics_.report(range, message::badLabel, word.text);
    return std::nullopt;
  }

  Fields fieldsOf(const Card& card, Head& head, Deck& deck) {
    Fields fields{.operation = head.operation, .broken = head.operation == nullptr};
    if (fields.broken) {
      fields.operation = reportNoOperation(card, head, diagnostics_);
      if (fields.operation == nullptr) fields.operation = &unknownBlock;
    }
    fields.range = fields.operationRange = card.range(head.word.begin, head.word.end);
    const Action action = fields.operation->action;
    if (action == Action::Macro || action == Action::StartMacro) {
      fields.label = labelOf(card, head.label);
    } else {
      if (!fields.broken || isLabel(head.label.text)) takeLabel(labelOf(card, head.label), deck);
      fields.label = std::exchange(waitingLabel_, std::nullopt);
    }
    if (fields.broken) return fields;

    checkOperation(card, head, fields);
    std::size_t at = readMode(card, head.word.end, fields);
    if (action == Action::Char || action == Action::VaryingChar) at = readLength(card, at, fields);
    readOperands(card, at, fields, deck);
    return fields;
  }

  void checkOperation(const Card& card, const Head& head, Fields& fields) {
    const Word& word = head.word;
    if (fields.operation->action == Action::Unsupported) {
      diagnostics_.report(fields.range, message::unsupportedOperation, fields.operation->name);
      fields.operation = &unknownBlock;
      fields.broken = true;
    } else if (!fields.operation->name.starts_with(word.text)) {
      diagnostics_.report(fields.range, message::misspeltOperation,
                          card.text().substr(word.begin, word.end - word.begin), fields.operation->name);
    } else if (card.column(word.begin) <= lastLabelColumn && !std::exchange(warnedOfLabelField_, true)) {
      diagnostics_.report(fields.range, message::operationInLabelField);
    }
  }

  std::size_t readMode(const Card& card, std::size_t at, Fields& fields) {
    const language::VerbSpec& spec = specOf(fields.operation->verb);
    if (spec.modes.empty()) return at;
    const Word word = wordAt(card.text(), at);
    const Range range = word.text.empty() ? fields.range : card.range(word.begin, word.end);
    const std::string mode(worldMode(word.text));
    const Word next = wordAt(card.text(), word.end);
    const bool operandsFollow =
        next.begin > word.end && !next.text.empty() && card.column(next.begin) <= operandColumn_;
    if (language::hasWord(spec.modes, mode) && (spec.modeRequired || operandsFollow || next.begin == word.end + 1)) {
      fields.mode = Name{mode, range};
      return word.end + (card.text()[word.end] == ',' ? 1 : 0);
    }
    if (spec.modeRequired) {
      diagnostics_.report(range, message::modeExpected, spec.name).add(message::modeChoices, spec.modes);
      fields.broken = true;
    }
    return at;
  }

  /// The `*8` of `CHAR*8`.
  static std::size_t readLength(const Card& card, std::size_t at, Fields& fields) {
    if (card.text()[at] != '*') return at;
    const std::size_t end = wordAt(card.text(), at).end;
    fields.operands.append(card, at, end);
    return end;
  }

  void readOperands(const Card& card, std::size_t at, Fields& fields, Deck& deck) {
    const Word first = wordAt(card.text(), at);
    const Need need = needOf(fields);
    if (first.text.empty() || need == Need::None) return;
    if (card.column(first.begin) > operandColumn_) {
      const Range range = card.range(first.begin, first.end);
      if (need == Need::Optional) {
        if (looksLikeOperand(card, first))
          diagnostics_.report(range, message::lateComment, operandColumn_).add(message::moveOperandsLeft);
        return;
      }
      diagnostics_.report(range, message::lateOperands, operandColumn_);
    }
    const Card field = operandField(card, first.begin, deck, diagnostics_);
    fields.operands.append(field, 0, field.text().size());
    fields.range = join(fields.range, field.range());
  }

  static bool looksLikeOperand(const Card& card, const Word& word) {
    return word.text.find_first_of("0123456789&") == 0 || word.text.find_first_of("$=") != std::string::npos ||
           card.text()[word.end] == '(';
  }

  [[nodiscard]] Need needOf(const Fields& fields) const {
    if (fields.operation->action != Action::Macro || !fields.label) return operandsOf(*fields.operation);
    const auto macro = macros_.find(fields.label->text);
    return macro != macros_.end() && macro->second->takesOperands ? Need::Required : Need::None;
  }

  void defineMacro(const Fields& fields, Deck& deck) {
    if (!fields.label) diagnostics_.report(fields.range, message::statementForm, "STARTMACRO", "NAME STARTMACRO");
    Macro macro;
    while (std::optional<Card> card = deck.next()) {
      const Head head = isComment(*card) ? Head{} : headOf(*card);
      const Action action = head.operation == nullptr ? Action::Ignored : head.operation->action;
      if (action == Action::EndMacro) {
        if (fields.label) macros_.insert_or_assign(fields.label->text, std::make_shared<const Macro>(std::move(macro)));
        return;
      }
      if (action == Action::StartMacro) {
        diagnostics_.report(card->range(head.word.begin, head.word.end), message::macroInMacro);
        if (!session_.mayContinue(fields.range)) return;
        continue;
      }
      for (std::size_t at = 0; at < card->text().size(); ++at)
        macro.takesOperands |= placeholderAt(card->text(), at).has_value();
      if (session_.count(1, fields.range)) macro.body.push_back(std::move(*card));
    }
    if (!session_.abandoned()) diagnostics_.report(fields.range, message::neverClosed, "STARTMACRO", "ENDMACRO");
    session_.abandon();
  }

  void callMacro(const Fields& fields, Deck& deck) {
    if (!fields.label) {
      diagnostics_.report(fields.range, message::statementForm, "MACRO", "NAME MACRO A,B");
    } else if (const auto macro = macros_.find(fields.label->text); macro != macros_.end()) {
      if (!fields.broken) deck.call(macro->second, *fields.label, macroArguments(fields.operands));
    } else {
      diagnostics_.report(fields.label->range, message::unknownMacro, fields.label->text);
    }
  }

  /// GPSS/360's report editor has no ENDREPORT: it runs up to END.
  void skipReport(const Fields& fields, Deck& deck) {
    diagnostics_.report(fields.range, message::reportEditorSkipped);
    while (const std::optional<Card> card = deck.next()) {
      const Operation* operation = isComment(*card) ? nullptr : headOf(*card).operation;
      if (operation == nullptr) continue;
      ended_ = operation->action == Action::End;
      if (ended_ || operation->action == Action::EndReport) return;
    }
  }

  void setOperandColumn(const Fields& fields) {
    const std::size_t column = countIn(Scanner(fields.operands.passage()).next());
    if (column >= leftmostOperandColumn && column <= rightmostOperandColumn) {
      operandColumn_ = column;
    } else if (!fields.broken) {
      diagnostics_.report(fields.range, message::badOperandColumn, leftmostOperandColumn, rightmostOperandColumn);
    }
  }

  void include(const Fields& fields) {
    Line line{.verb = Verb::Include, .verbRange = fields.operationRange};
    const auto tokens = tokensOf(fields.operands, {}, diagnostics_);
    if (fields.broken || !tokens || !parseOperands(*tokens, line, diagnostics_)) return;
    session_.include(line, [this](const SourceFile& file) { read(file); });
  }

  Session& session_;
  Diagnostics& diagnostics_;
  StatementBuilder builder_;
  std::map<std::string, std::shared_ptr<const Macro>> macros_;
  std::optional<Name> waitingLabel_;
  std::size_t operandColumn_ = usualOperandColumn;
  bool warnedOfLabelField_ = false;
  bool ended_ = false;
};

}  // namespace

void readModel(const SourceFile& file, Session& session, Program& program) { Reader(session, program).readModel(file); }

}  // namespace qsc::syntax::h
