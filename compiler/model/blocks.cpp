// What is particular to each block's operands.

#include <algorithm>
#include <utility>

#include "compiler/diagnostics/model_messages.h"
#include "compiler/language/attributes.h"
#include "compiler/model/checkers.h"
#include "compiler/model/h_arithmetic.h"
#include "support/unicode.h"

namespace qsc::model {
namespace {

using abi::Attribute;
using abi::Comparison;
using Kind = Expression::Kind;
using Written = syntax::Expression::Kind;

enum Letter : std::uint8_t { A, B, C, D, E, F, G, H };

struct Relation {
  Text word;
  Comparison comparison;
  Operator op;
};
constexpr std::array<Relation, 8> relations{{{"E", Comparison::Equal, Operator::Equal},
                                             {"NE", Comparison::NotEqual, Operator::NotEqual},
                                             {"G", Comparison::Greater, Operator::Greater},
                                             {"GE", Comparison::GreaterEqual, Operator::GreaterEqual},
                                             {"L", Comparison::Less, Operator::Less},
                                             {"LE", Comparison::LessEqual, Operator::LessEqual},
                                             {"MIN", Comparison::Min, Operator::Less},
                                             {"MAX", Comparison::Max, Operator::Greater}}};

/// The states that GATE, SELECT and COUNT test, each with its opposite.
struct State {
  Text whenSet;
  Text whenClear;
  Attribute attribute;
};
constexpr std::array<State, 8> states{{{"U", "NU", Attribute::F},
                                       {"I", "NI", Attribute::FI},
                                       {"FV", "FNV", Attribute::FV},
                                       {"SE", "SNE", Attribute::SE},
                                       {"SF", "SNF", Attribute::SF},
                                       {"SV", "SNV", Attribute::SV},
                                       {"LS", "LR", Attribute::LS},
                                       {"M", "NM", Attribute::MB}}};

const State* stateNamed(Text word) {
  const auto* found = std::ranges::find_if(
      states, [&](const State& state) { return state.whenSet == word || state.whenClear == word; });
  return found == states.end() ? nullptr : found;
}

class BlockChecker {
 public:
  BlockChecker(const Context& context, const syntax::Line& line, Block& block)
      : context_(context), check_(context.operands), line_(line), block_(block), operands_(block.operands) {}

  void run() {
    operands_ = check_.operandsOf(line_);
    const auto* relation = std::ranges::find(relations, block_.mode, &Relation::word);
    if (relation != relations.end()) block_.comparison = relation->comparison;

    switch (line_.verb) {
      case Verb::Advance: return mergeDelay();
      case Verb::Alter: return memberTest(E, F);
      case Verb::Arrive: return arrive();
      case Verb::Assign: return assign();
      case Verb::Count:
      case Verb::Select: return select();
      case Verb::Depart:
      case Verb::Queue: return forbidPool();
      case Verb::Enter: return patience(C, D);
      case Verb::Examine:
      case Verb::Join: return group(has(B));
      case Verb::Funavail: return funavail();
      case Verb::Gate: return gate();
      case Verb::Generate: return generate();
      case Verb::Index: return index();
      case Verb::Integration: return integration();
      case Verb::Link: block_.ascending = written(B).kind == Written::Attribute && written(B).text == "P"; return;
      case Verb::Mark: return mark();
      case Verb::Msavevalue: return msavevalue();
      case Verb::Plus: return plus();
      case Verb::Preempt: return require(!has(E) || has(C), E, "RE needs a destination for the owner in operand C");
      case Verb::Remove: return remove();
      case Verb::Return: block_.verb = Verb::Release; return;
      case Verb::Savevalue: return becomeAssign(attributeOf(Attribute::X, take(A)), take(B));
      case Verb::Scan: return memberTest(B, C);
      case Verb::Seize: return patience(B, C);
      case Verb::Test: return becomeTest(combine(relation->op, take(A), take(B)), take(C));
      case Verb::Transfer: return transfer();
      case Verb::Unlink: return unlink();
      default: return;
    }
  }

 private:
  [[nodiscard]] const syntax::Expression& written(Letter letter) const {
    return OperandChecker::written(line_, letter);
  }
  [[nodiscard]] bool has(Letter letter) const { return written(letter).kind != Written::Empty; }
  Expression take(Letter letter) { return std::exchange(operands_[letter], {}); }

  void require(bool holds, Letter culprit, Text rule) const {
    if (holds) return;
    context_.diagnostics.report(has(culprit) ? written(culprit).range : line_.verbRange, message::operandRule,
                                block_.type, rule);
  }

  void becomeAssign(Expression target, Expression value) {
    block_.verb = Verb::Assign;
    operands_ = {std::move(target), std::move(value)};
  }

  void becomeTest(Expression condition, Expression exit) {
    block_.verb = Verb::Test;
    operands_ = {std::move(condition), std::move(exit)};
  }

  void mergeDelay() { operands_[A] = check_.delay(line_, take(A), take(B)); }

  void generate() {
    require(has(A) || has(D) || context_.model.isH(), A, "an interval in operand A or a limit in operand D is needed");
    // With an interval, a first interval or a limit of 0 is as good as none.
    if ((has(A) || has(B)) && constantValue(operands_[C]) == 0) take(C);
    if (has(A) && constantValue(operands_[D]) == 0) take(D);
    mergeDelay();
    for (const Expression& operand : operands_) check_.forbidTransaction(operand, block_.type);
  }

  void arrive() {
    const bool timetabled = check_.timetableOf(written(A)) != nullptr;
    Expression rate = take(A);
    require(timetabled || isSteady(rate), A, "the rate is a constant expression, or a timetable alone");
    if (timetabled) {
      const bool negative = std::ranges::any_of(
          check_.timetableOf(written(A))->points,
          [&](const syntax::Point& point) { return constantValue(check_.value(point.y)).value_or(0) < 0; });
      require(!negative, A, "the timetable's rates must not be negative");
    }
    Expression gap = wrap(Kind::ArrivalGap, timetabled ? std::move(rate.operands[0]) : std::move(rate));
    gap.place = unnumberedPlace;
    block_.verb = Verb::Generate;
    operands_ = {std::move(gap), {}, {}, take(B), take(C)};
    for (const Expression& operand : operands_) check_.forbidTransaction(operand, block_.type);
  }

  void assign() {
    Expression value = take(B);
    if (has(C)) value = combine(Operator::Multiply, std::move(value), check_.functionValue(written(C)));
    becomeAssign(attributeOf(Attribute::P, take(A)), std::move(value));
  }

  void index() {
    Expression first = check_.entityNumbered(EntityKind::Parameter, numberAt(line_.verbRange, 1));
    becomeAssign(attributeOf(Attribute::P, std::move(first)),
                 combine(Operator::Add, attributeOf(Attribute::P, take(A)), take(B)));
  }

  void mark() {
    if (!has(A)) return;
    becomeAssign(attributeOf(Attribute::P, take(A)),
                 {.kind = Kind::Attribute, .range = line_.verbRange, .attribute = Attribute::AC1});
  }

  void plus() {
    if (has(B)) becomeAssign(attributeOf(Attribute::P, take(B)), take(A));
  }

  void msavevalue() {
    Expression cell = wrap(Kind::Element, take(A));
    cell.operands.push_back(take(B));
    cell.operands.push_back(take(C));
    becomeAssign(std::move(cell), take(D));
  }

  void forbidPool() const {
    if (written(A).kind == Written::Name &&
        context_.symbols.definedBy(EntityKind::Queue, written(A).text) == Verb::Pool) {
      context_.diagnostics.report(written(A).range, message::poolAsQueue, context_.sources.text(written(A).range),
                                  block_.type);
    }
  }

  void patience(Letter time, Letter exit) const {
    require(has(time) == has(exit), has(time) ? time : exit,
            "a patience and the block to go to on giving up come together");
  }

  void funavail() const {
    require(!operands_[B].isWord("RE") || has(C), B, "RE needs a destination for the owner in operand C");
    require(operands_[G].isWord("RE") == has(H), has(H) ? H : G,
            "RE in operand G and a destination in H come together");
  }

  void gate() {
    const State& state = *stateNamed(block_.mode);
    Expression entity = check_.entity(language::specOf(state.attribute).entity, written(A));
    Expression flag = state.attribute == Attribute::MB ? wrap(Kind::WaitsAtMatch, std::move(entity))
                                                       : attributeOf(state.attribute, std::move(entity));
    const Expression zero = numberAt(flag.range, 0);
    becomeTest(combine(block_.mode == state.whenSet ? Operator::NotEqual : Operator::Equal, std::move(flag), zero),
               take(B));
  }

  void select() {
    const language::AttributeSpec* spec = nullptr;
    if (const State* state = stateNamed(block_.mode)) {
      spec = &language::specOf(state->attribute);
      operands_[D] = numberAt(line_.verbRange, block_.mode == state->whenSet ? 1 : 0);
    } else {
      spec = written(E).kind == Written::Name ? language::findAttribute(written(E).text) : nullptr;
      const bool isClass =
          spec != nullptr && spec->subject == language::Subject::Entity && spec->attribute != Attribute::MX;
      require(isClass, E, "operand E is the class of attribute to compare, such as Q or FR");
      require(has(D) || block_.mode == "MIN" || block_.mode == "MAX", D, "operand D is the value to compare with");
      if (!isClass) return;
    }
    const Range range = has(E) ? written(E).range : line_.verbRange;
    Expression entity =
        check_.entityNumbered(spec->entity, {.kind = Kind::Argument, .range = has(B) ? written(B).range : range},
                              spec->attribute == Attribute::BV ? booleanType : written(E).type);
    operands_[E] = attributeOf(spec->attribute == Attribute::MP ? Attribute::P : spec->attribute, std::move(entity));
    operands_[E].range = range;
    if (check_.isClassic() && spec->entity < EntityKind::Savevalue) operands_[E] = truncated(take(E));
    if (spec->attribute != Attribute::MP) return;
    operands_[E] =
        combine(Operator::Subtract, {.kind = Kind::Attribute, .range = range, .attribute = Attribute::AC1}, take(E));
  }

  void integration() {
    if (written(A).kind == Written::Name) {
      operands_[A] = check_.variable(written(A).text, written(A).range);
    } else if (has(A)) {
      context_.diagnostics.report(written(A).range, message::nameExpected, "a variable that INTEGRATE defines");
    }
  }

  void group(bool numeric) {
    operands_[A] = check_.entity(numeric ? EntityKind::NumericGroup : EntityKind::TransactionGroup, written(A));
  }

  void memberTest(Letter attribute, Letter reference) const {
    const bool extreme = block_.mode == "MIN" || block_.mode == "MAX";
    require(has(attribute) || (!has(reference) && block_.mode.empty()), attribute,
            "a test needs the attribute to test: a parameter, or PR");
    require(!extreme || !has(reference), reference, "MIN and MAX take no reference value");
    require(extreme || !has(attribute) || has(reference) || line_.verb == Verb::Scan, reference,
            "the attribute needs a reference value to be compared with");
  }

  void remove() {
    group(has(C));
    require(!has(C) || !(has(B) || has(D) || has(E)), C, "removing a number goes with none of operands B, D and E");
    if (!has(C)) memberTest(D, E);
  }

  void unlink() {
    const bool byVariable = written(D).kind == Written::Attribute && written(D).text == "BV";
    const bool byParameter = has(D) && !byVariable && !operands_[D].isWord("BACK");
    require(byParameter || !has(E), E, "a reference value goes only with a parameter in operand D");
    if (byVariable) {
      operands_[D] = check_.value(written(D));
      operands_[E] = numberAt(written(D).range, 0);
      block_.comparison = Comparison::NotEqual;
    } else if (byParameter) {
      operands_[D] = attributeOf(Attribute::P, check_.entity(EntityKind::Parameter, written(D)));
      if (!has(E)) operands_[E] = operands_[D];
    }
  }

  void transfer() {
    const Expression mode = take(A);
    const auto block = [&](Letter letter) { return check_.entity(EntityKind::Block, written(letter)); };
    require(!has(D) || mode.isWord("ALL"), D, "only ALL takes a step in operand D");

    if (mode.isWord("FN") || mode.isWord("P")) {
      require(has(B), B, "operand B says which function or parameter gives the destination");
      Expression number = mode.isWord("FN")
                              ? check_.functionValue(written(B))
                              : attributeOf(Attribute::P, check_.entity(EntityKind::Parameter, written(B)));
      if (has(C)) number = combine(Operator::Add, std::move(number), check_.value(written(C)));
      operands_[B] = check_.entityNumbered(EntityKind::Block, std::move(number));
      operands_[B].range = has(B) ? written(B).range : line_.verbRange;
      return;
    }

    operands_[B] = block(B);
    operands_[C] = mode.isWord("SBR") ? check_.entity(EntityKind::Parameter, written(C)) : block(C);
    operands_[A] = mode;
    if (!mode.present()) {
      require(!has(C), C, "a second destination needs a mode or a probability in operand A");
      require(has(B) || has(C), B, "a destination is needed, as in `TRANSFER ,Label`");
    } else if (mode.kind != Kind::Word) {
      const std::optional<double> chance = constantValue(mode);
      require(has(B) || has(C), A,
              "operand A is a mode or a probability; to go to a block, put a comma before its label");
      require(!(has(B) || has(C)) || !chance || (*chance >= 0 && *chance <= 1000), A,
              "a probability is a fraction below 1, or parts per thousand");
      operands_[A] = wrap(Kind::Chance, mode);
      operands_[A].place = unnumberedPlace;
    } else if (mode.isWord("SBR")) {
      require(has(B) && has(C), A, "SBR needs the subroutine's block and a parameter for the way back");
    } else if (mode.isWord("PICK")) {
      require(has(C), A, "PICK needs the first and the last block to pick from");
      block_.place = unnumberedPlace;
    }
  }

  const Context& context_;
  OperandChecker& check_;
  const syntax::Line& line_;
  Block& block_;
  std::vector<Expression>& operands_;
};

}  // namespace

Block checkBlock(const Context& context, const syntax::Line& line) {
  Block block{.verb = line.verb,
              .type = std::string(language::specOf(line.verb).name),
              .label = line.label ? line.label->text : "",
              .range = line.verbRange,
              .whole = extentOf(line),
              .mode = line.mode ? line.mode->text : "",
              .update = line.update};
  if (line.broken) return block;
  if (!line.operands.empty()) block.subject = unicode::upperCase(context.sources.text(line.operands[0].range));
  BlockChecker(context, line, block).run();
  return block;
}

}  // namespace qsc::model
