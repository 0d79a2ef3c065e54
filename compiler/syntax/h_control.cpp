#include "compiler/syntax/h_control.h"

#include <algorithm>

#include "compiler/diagnostics/syntax_messages.h"
#include "compiler/syntax/bounds.h"
#include "compiler/syntax/nodes.h"

namespace qsc::syntax::h {
namespace {

using language::Operator;

Expression hasRoundsLeft(const Count& count) {
  const auto isNumber = [](const Expression& expression) {
    return expression.kind == Expression::Kind::Integer || expression.kind == Expression::Kind::Real;
  };
  const Expression& step = count.step;
  if (isNumber(step)) return binary(Operator::LessEqual, count.counter, count.last);
  if (step.kind == Expression::Kind::Unary && step.op == Operator::Negate && isNumber(step.operands[0])) {
    return binary(Operator::GreaterEqual, count.counter, count.last);
  }
  // The step's sign is known only when the model runs.
  return binary(Operator::LessEqual,
                binary(Operator::Multiply, binary(Operator::Subtract, count.counter, count.last), step),
                integer(0, step.range));
}

}  // namespace

Statements& ControlFlow::current() {
  if (open_.empty()) return top_;
  return open_.back().part == Part::Else ? open_.back().otherwise : open_.back().body;
}

void ControlFlow::openIf(Range range, Expression condition) { push({Part::Then, range, std::move(condition)}); }

void ControlFlow::openElse(Range range, std::optional<Expression> condition) {
  const Text word = condition ? "ELSEIF" : "ELSE";
  if (!unwindTo(false, range, word)) return;
  if (open_.back().part == Part::Else) {
    session_.diagnostics().report(range, message::nothingToClose, word, "IF: the one above has had its ELSE");
    return;
  }
  open_.back().part = Part::Else;
  if (condition) push({Part::Then, range, std::move(*condition), true});
}

void ControlFlow::closeIf(Range range) {
  if (unwindTo(false, range, "ENDIF")) closeInnermost();
}

void ControlFlow::openDo(Range range, std::optional<Count> count) {
  Open loop{Part::Loop, range, count ? hasRoundsLeft(*count) : integer(0, range)};
  if (count) {
    session_.add(current(), {range, Assignment{count->counter, std::move(count->first)}});
    loop.step = Assignment{count->counter, binary(Operator::Add, count->counter, std::move(count->step))};
  }
  push(std::move(loop));
}

void ControlFlow::closeDo(Range range) {
  if (unwindTo(true, range, "ENDDO")) closeInnermost();
}

void ControlFlow::finish() {
  while (!open_.empty() && !session_.abandoned()) closeWithError();
}

void ControlFlow::push(Open open) {
  if (open_.size() == deepestNesting) {
    Diagnostic& error =
        session_.diagnostics().report(open.range, message::nestedTooDeeply, "statements", deepestNesting);
    if (std::ranges::any_of(open_, &Open::chained)) error.add(message::elseIfNests, "ELSEIF");
    session_.abandon();
  }
  open_.push_back(std::move(open));
}

bool ControlFlow::unwindTo(bool loop, Range range, Text closer) {
  const auto matches = [loop](const Open& open) { return (open.part == Part::Loop) == loop; };
  if (std::ranges::none_of(open_, matches)) {
    session_.diagnostics().report(range, message::nothingToClose, closer, loop ? "DO" : "IF");
    return false;
  }
  while (!matches(open_.back())) closeWithError();
  return true;
}

void ControlFlow::closeInnermost() {
  for (bool chained = true; chained;) {
    Open open = std::move(open_.back());
    open_.pop_back();
    chained = open.chained;
    if (open.step) session_.add(open.body, {open.range, std::move(*open.step)});
    if (open.part == Part::Loop) {
      session_.add(current(), {open.range, While{std::move(open.condition), std::move(open.body)}});
    } else {
      session_.add(current(),
                   {open.range, If{std::move(open.condition), std::move(open.body), std::move(open.otherwise)}});
    }
  }
}

void ControlFlow::closeWithError() {
  const Open& open = *std::find_if(open_.rbegin(), open_.rend(), [](const Open& each) { return !each.chained; });
  const bool loop = open.part == Part::Loop;
  session_.diagnostics().report(open.range, message::neverClosed, loop ? "DO" : "IF", loop ? "ENDDO" : "ENDIF");
  closeInnermost();
}

}  // namespace qsc::syntax::h
