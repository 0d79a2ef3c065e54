#include "compiler/ir/print.h"

#include <fmt/format.h>

#include <array>
#include <cmath>

namespace qsc::ir {
namespace {

constexpr std::array typeNames{"void", "bool", "byte", "int", "count", "real", "pointer"};
constexpr std::array purposeNames{"move", "cold move", "hot", "listing", "cold", "exported"};
constexpr std::array arithmeticSigns{"+", "-", "*", "/", "rem", "and", "or"};
constexpr std::array comparisonSigns{"==", "!=", "<", "<=", ">", ">="};

template <class Enum, std::size_t Size>
const char* wordFor(Enum value, const std::array<const char*, Size>& words) {
  return words.at(static_cast<std::size_t>(value));
}

class Printer {
 public:
  explicit Printer(const Module& module) : module_(module) {}

  template <class... Alternatives>
  std::string operator()(const std::variant<Alternatives...>& any) const {
    return std::visit(*this, any);
  }

  template <class Item>
  std::string operator()(const std::vector<Item>& items) const {
    std::string text;
    for (const Item& item : items) text += (text.empty() ? "" : ", ") + (*this)(item);
    return text;
  }

  std::string operator()(Type type) const { return wordFor(type, typeNames); }
  std::string operator()(Label label) const { return fmt::format("L{}", label.index); }
  std::string operator()(std::int64_t number) const { return std::to_string(number); }

  std::string operator()(double number) const {
    return std::isnan(number) ? fmt::format("nan:{:x}", Value::real(number).index) : fmt::format("{:#}", number);
  }

  std::string operator()(Value value) const {
    switch (value.kind) {
      case Value::Kind::Null: return "none";
      case Value::Kind::Constant: return constant(value);
      case Value::Kind::Parameter: return fmt::format("p{}", value.index);
      case Value::Kind::Result: return fmt::format("%{}", value.index);
      case Value::Kind::Variable: return fmt::format("${}", value.index);
      case Value::Kind::Global: return fmt::format("#{}", value.index);
      case Value::Kind::Function: break;
    }
    return "@" + (value.index < module_.functions.size() ? module_.functions[value.index].name : "?");
  }

  std::string operator()(const Convert& convert) const { return text("convert {}", convert.operand); }
  std::string operator()(const Arithmetic& arithmetic) const {
    return infix(arithmetic.left, wordFor(arithmetic.kind, arithmeticSigns), arithmetic.right);
  }
  std::string operator()(const Compare& compare) const {
    return infix(compare.left, wordFor(compare.kind, comparisonSigns), compare.right);
  }
  std::string operator()(const Negate& negate) const { return text("negate {}", negate.real); }
  std::string operator()(const Choose& choose) const {
    return text("{} ? {} : {}", choose.condition, choose.ifTrue, choose.ifFalse);
  }
  std::string operator()(const Element& element) const {
    return text("element {} {}[{}]", element.type, element.array, element.index);
  }
  std::string operator()(const Load& load) const { return text("load {}", load.address); }
  std::string operator()(const Store& store) const { return text("store {}, {}", store.address, store.value); }
  std::string operator()(const Call& call) const { return text("{}({})", call.function, call.arguments); }
  std::string operator()(const CallRuntime& call) const {
    return std::string(specOf(call.entryPoint).name) + text("({})", call.arguments);
  }

  std::string operator()(const Instruction& instruction) const {
    if (instruction.result == nullptr) return (*this)(instruction.operation);
    return text("{}: {} = {}", instruction.result, instruction.result.type, instruction.operation);
  }

  std::string operator()(const Unreachable& /*exit*/) const { return "unreachable"; }
  std::string operator()(const Jump& jump) const { return text("jump {}", jump.target); }
  std::string operator()(const Branch& branch) const {
    return text("branch {}, {}, {}", branch.condition, branch.ifTrue, branch.ifFalse) +
           (branch.likely ? " likely" : "");
  }
  std::string operator()(const Switch& choice) const { return text("switch {}, {}", choice.index, choice.targets); }
  std::string operator()(const Return& exit) const {
    return exit.result == nullptr ? "return" : text("return {}", exit.result);
  }
  std::string operator()(const Continue& next) const {
    return text("continue {}({}, {})", next.function, next.run, next.transaction);
  }

  std::string operator()(const Function& function) const {
    std::string lines = fmt::format("{} @{}", wordFor(function.purpose, purposeNames), function.name) +
                        text("({}): {}\n", function.signature.parameters, function.signature.result);
    for (std::size_t index = 0; index < function.variables.size(); ++index) {
      const Variable& variable = function.variables[index];
      lines += fmt::format("  ${}: {}[{}]\n", index, (*this)(variable.type), variable.count);
    }
    for (const Block& block : function.blocks) {
      lines += text("{}:\n", block.label);
      for (const Instruction& instruction : block.instructions) lines += text("  {}\n", instruction);
      lines += text("  {}\n", block.exit);
    }
    return lines;
  }

  std::string operator()(const Bytes& bytes) const { return fmt::format("{} bytes", bytes.bytes.size()); }

  std::string operator()(const Module& module) const {
    std::string lines;
    for (std::size_t index = 0; index < module.globals.size(); ++index) {
      const Global& global = module.globals[index];
      lines += fmt::format("#{}{}{} =", index, global.name.empty() ? "" : " ", global.name);
      for (const Part& part : global.parts) lines += text(" [{}]", part);
      lines += '\n';
    }
    for (const Function& function : module.functions) lines += text("\n{}", function);
    return lines;
  }

 private:
  template <class... Pieces>
  [[nodiscard]] std::string text(std::string_view pattern, const Pieces&... pieces) const {
    return fmt::format(fmt::runtime(pattern), (*this)(pieces)...);
  }

  [[nodiscard]] std::string infix(Value left, std::string_view sign, Value right) const {
    return fmt::format("{} {} {}", (*this)(left), sign, (*this)(right));
  }

  [[nodiscard]] std::string constant(Value value) const {
    if (value.type == Type::Real) return (*this)(value.asReal());
    if (value.type == Type::Bool) return value.asInteger() != 0 ? "true" : "false";
    return value == Value::integer(Type::Pointer, 0) ? "null" : (*this)(value.asInteger());
  }

  const Module& module_;
};

}  // namespace

std::string print(const Module& module) { return Printer(module)(module); }

std::string print(const Module& module, const Function& function) { return Printer(module)(function); }

std::string print(const Module& module, const Instruction& instruction) { return Printer(module)(instruction); }

std::string print(const Module& module, const Exit& exit) { return Printer(module)(exit); }

}  // namespace qsc::ir
