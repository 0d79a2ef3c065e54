#pragma once

#include "compiler/syntax/tree.h"

/// Ways through the syntax tree.
namespace qsc::syntax {

/// Visits each statement, and then those within it.
template <class Visit>
void forEachStatement(const Statements& statements, const Visit& visit) {
  for (const Statement& statement : statements) {
    visit(statement);
    if (const auto* line = std::get_if<Line>(&statement.what)) {
      forEachStatement(line->body, visit);
    } else if (const auto* choice = std::get_if<If>(&statement.what)) {
      forEachStatement(choice->then, visit);
      forEachStatement(choice->otherwise, visit);
    } else if (const auto* loop = std::get_if<While>(&statement.what)) {
      forEachStatement(loop->body, visit);
    }
  }
}

/// Visits the whole expressions that a statement has itself, not those of the statements within it.
template <class Visit>
class ExpressionsOf {
 public:
  explicit ExpressionsOf(const Visit& visit) : visit_(visit) {}

  void operator()(const Line& line) const {
    if (line.number) visit_(*line.number);
    all(line.operands);
    for (const Point& point : line.points) each(point.x, point.y);
    all(line.spared);
  }
  void operator()(const Assignment& assignment) const { each(assignment.target, assignment.value); }
  void operator()(const Evaluation& evaluation) const { each(evaluation.call); }
  void operator()(const If& choice) const { each(choice.condition); }
  void operator()(const While& loop) const { each(loop.condition); }
  void operator()(const Label& /*label*/) const {}
  void operator()(const Goto& /*jump*/) const {}
  void operator()(const Return& exit) const { each(exit.value); }
  void operator()(const Temporary& temporary) const { all(temporary.dimensions); }
  void operator()(const HStatement& statement) const { std::visit(*this, statement.what); }
  void operator()(const Declaration& declaration) const { each(declaration.size); }
  void operator()(const FileDefinition& file) const { each(file.path); }
  void operator()(const PutPicture& put) const { all(put.values); }
  void operator()(const GetList& get) const { all(get.targets); }

 private:
  template <class... Expressions>
  void each(const Expressions&... expressions) const {
    (visit_(expressions), ...);
  }
  void all(const std::vector<Expression>& expressions) const {
    for (const Expression& expression : expressions) visit_(expression);
  }
  void all(const std::vector<ListItem>& items) const {
    for (const ListItem& item : items) {
      all(item.items);
      each(item.value, item.first, item.last, item.step);
    }
  }

  const Visit& visit_;
};

/// Visits the expression and all within it, outer ones first.
template <class Visit>
void forEachWithin(const Expression& expression, const Visit& visit) {
  visit(expression);
  for (const Expression& operand : expression.operands) forEachWithin(operand, visit);
}

}  // namespace qsc::syntax
