// Finds the operands of blocks and statements among their members, so that no type has to list them.

#include <ranges>

#include "compiler/model/blocks.h"
#include "compiler/model/statements.h"

namespace qsc::model {
namespace {

struct AnyMember {
  template <class T>
  operator T() const {
    return T{};
  }
};

template <class Aggregate, class... Members>
consteval std::size_t memberCount() {
  if constexpr (requires { Aggregate{Members{}..., AnyMember{}}; }) {
    return memberCount<Aggregate, Members..., AnyMember>();
  } else {
    return sizeof...(Members);
  }
}

template <class Aggregate, class Visit>
void visitMembers([[maybe_unused]] Aggregate& whole, [[maybe_unused]] const Visit& visit) {
  constexpr std::size_t count = memberCount<std::remove_const_t<Aggregate>>();
  static_assert(count <= 8, "gather some of its members in a struct");
  if constexpr (count == 1) {
    auto& [a] = whole;
    visit(a);
  } else if constexpr (count == 2) {
    auto& [a, b] = whole;
    visit(a, b);
  } else if constexpr (count == 3) {
    auto& [a, b, c] = whole;
    visit(a, b, c);
  } else if constexpr (count == 4) {
    auto& [a, b, c, d] = whole;
    visit(a, b, c, d);
  } else if constexpr (count == 5) {
    auto& [a, b, c, d, e] = whole;
    visit(a, b, c, d, e);
  } else if constexpr (count == 6) {
    auto& [a, b, c, d, e, f] = whole;
    visit(a, b, c, d, e, f);
  } else if constexpr (count == 7) {
    auto& [a, b, c, d, e, f, g] = whole;
    visit(a, b, c, d, e, f, g);
  } else if constexpr (count == 8) {
    auto& [a, b, c, d, e, f, g, h] = whole;
    visit(a, b, c, d, e, f, g, h);
  }
}

template <class T>
void gatherOperands(const T& holder, Operands<const Expression>& found) {
  if constexpr (std::is_same_v<T, Expression>) {
    found.emplace_back(holder);
  } else if constexpr (std::is_scalar_v<T> || OneOf<T, Statements, std::optional<Operator>>) {
    return;
  } else if constexpr (std::ranges::range<T>) {
    for (const auto& each : holder) gatherOperands(each, found);
  } else if constexpr (std::is_aggregate_v<T>) {
    visitMembers(holder, [&](const auto&... members) { (gatherOperands(members, found), ...); });
  } else {
    std::visit([&](const auto& held) { gatherOperands(held, found); }, holder);
  }
}

template <class T>
Operands<const Expression> operandsIn(const T& holder) {
  constexpr std::size_t usual = 8;
  Operands<const Expression> found;
  found.reserve(usual);
  gatherOperands(holder, found);
  return found;
}

Operands<Expression> changeable(const Operands<const Expression>& operands) {
  Operands<Expression> same;
  for (const Expression& operand : operands) same.emplace_back(const_cast<Expression&>(operand));
  return same;
}

}  // namespace

Operands<const Expression> Block::operands() const { return operandsIn(action); }
Operands<Expression> Block::operands() { return changeable(operandsIn(action)); }

Operands<const Expression> Statement::operands() const { return operandsIn(what); }
Operands<Expression> Statement::operands() { return changeable(operandsIn(what)); }

const Expression* Statement::defined() const {
  const auto definedBy = [](const auto& command) -> const Expression* {
    if constexpr (requires { command.defined; }) {
      return &command.defined;
    } else {
      return nullptr;
    }
  };
  return is<Command>() ? std::visit(definedBy, *as<Command>()) : nullptr;
}

}  // namespace qsc::model
