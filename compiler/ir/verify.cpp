#include "compiler/ir/verify.h"

#include <fmt/core.h>

#include <bit>
#include <optional>
#include <set>
#include <stdexcept>

#include "compiler/ir/dominators.h"
#include "compiler/ir/print.h"

namespace qsc::ir {
namespace {

[[noreturn]] void reject(std::string_view place, std::string_view fault) {
  throw std::logic_error(fmt::format("internal error: qsc made invalid code: {}: {}", place, fault));
}

bool isNumber(Type type) { return isInteger(type) || type == Type::Real; }

class FunctionVerifier {
 public:
  FunctionVerifier(const Module& module, const Function& function)
      : module_(module), function_(function), definitions_(function.resultCount) {}

  void verify() {
    require(!function_.blocks.empty(), "it was declared but not written");
    require(!isMove(function_.purpose) || function_.signature == Signature{Type::Void, {Type::Pointer, Type::Pointer}},
            "a move takes the run and a transaction, and gives nothing");
    verifyLabels();
    dominators_.emplace(function_);
    for (const Block& block : function_.blocks) {
      block_ = &block;
      for (const Instruction& instruction : block.instructions) verifyInstruction(instruction);
      instruction_ = nullptr;
      std::visit([&](const auto& exit) { check(exit); }, block.exit);
    }
  }

 private:
  struct Definition {
    Label block;
    Type type = Type::Void;
  };

  void require(bool holds, std::string_view fault) const {
    if (holds) return;
    if (block_ == nullptr) reject(function_.name, fault);
    const std::string code = instruction_ != nullptr ? print(module_, *instruction_) : print(module_, block_->exit);
    reject(fmt::format("{}, at `{}`", function_.name, code), fault);
  }

  void verifyLabels() {
    std::vector<bool> placed(function_.labelCount);
    for (const Block& block : function_.blocks) {
      require(block.label.index < placed.size() && !placed[block.label.index], "a block has no label of its own");
      placed[block.label.index] = true;
    }
    for (const Block& block : function_.blocks) {
      block_ = &block;
      for (const Label target : targetsOf(block.exit)) {
        require(target.index < placed.size() && placed[target.index], "the label has no block");
        require(target != function_.blocks.front().label, "it jumps to the first block");
      }
    }
  }

  void verifyInstruction(const Instruction& instruction) {
    instruction_ = &instruction;
    const Value result = instruction.result;
    const Type type = std::visit([&](const auto& operation) { return typeOf(operation); }, instruction.operation);
    require(result.type == type, "the result has the wrong type");
    if (type == Type::Void) return;
    require(result.kind == Value::Kind::Result && result.index < definitions_.size() &&
                definitions_[result.index].block == nullptr,
            "the result has no number of its own");
    definitions_[result.index] = {block_->label, type};
  }

  [[nodiscard]] bool exists(Value value) const {
    const std::vector<Type>& parameters = function_.signature.parameters;
    const auto isAddress = [&](std::size_t count) { return value.type == Type::Pointer && value.index < count; };
    switch (value.kind) {
      case Value::Kind::Null: return false;
      case Value::Kind::Constant: return isNumber(value.type) || value == Value::integer(Type::Pointer, 0);
      case Value::Kind::Parameter: return value.index < parameters.size() && parameters[value.index] == value.type;
      case Value::Kind::Result:
        return value.index < definitions_.size() && definitions_[value.index].block != nullptr &&
               definitions_[value.index].type == value.type;
      case Value::Kind::Variable: return isAddress(function_.variables.size());
      case Value::Kind::Function: return isAddress(module_.functions.size());
      case Value::Kind::Global: return isAddress(module_.globals.size());
    }
    return false;
  }

  /// Returns its type.
  Type use(Value value) const {
    require(exists(value), "an operand does not exist");
    require(value.kind != Value::Kind::Result || dominators_->dominates(definitions_[value.index].block, block_->label),
            "an operand is not set on every way here");
    return value.type;
  }

  void use(Value value, Type type) const { require(use(value) == type, "an operand has the wrong type"); }

  [[nodiscard]] Type typeOfCall(const Signature& signature, const std::vector<Value>& arguments) const {
    require(arguments.size() == signature.parameters.size(), "the number of arguments is wrong");
    for (std::size_t index = 0; index < arguments.size(); ++index) use(arguments[index], signature.parameters[index]);
    return signature.result;
  }

  [[nodiscard]] Type typeOf(const Convert& convert) const {
    const Type type = instruction_->result.type;
    require(isNumber(use(convert.operand)) && isNumber(type), "only numbers can be converted");
    return type;
  }

  [[nodiscard]] Type typeOf(const Arithmetic& arithmetic) const {
    const Type type = use(arithmetic.left);
    use(arithmetic.right, type);
    require(type == Type::Real ? arithmetic.kind <= Arithmetic::Kind::Divide
                               : isInteger(type) && arithmetic.kind != Arithmetic::Kind::Divide,
            "the operation does not take this type");
    return type;
  }

  [[nodiscard]] Type typeOf(const Compare& compare) const {
    const Type type = use(compare.left);
    use(compare.right, type);
    require(compare.kind <= Compare::Kind::NotEqual || (type != Type::Bool && type != Type::Pointer),
            "this type has no order");
    return Type::Bool;
  }

  [[nodiscard]] Type typeOf(const Negate& negate) const {
    use(negate.real, Type::Real);
    return Type::Real;
  }

  [[nodiscard]] Type typeOf(const Choose& choose) const {
    use(choose.condition, Type::Bool);
    use(choose.ifFalse, use(choose.ifTrue));
    return choose.ifTrue.type;
  }

  [[nodiscard]] Type typeOf(const Element& element) const {
    use(element.array, Type::Pointer);
    use(element.index, Type::Count);
    require(element.type != Type::Void, "the elements have no type");
    return Type::Pointer;
  }

  [[nodiscard]] Type typeOf(const Load& load) const {
    use(load.address, Type::Pointer);
    require(instruction_->result.type != Type::Void, "it loads nothing");
    return instruction_->result.type;
  }

  [[nodiscard]] Type typeOf(const Store& store) const {
    use(store.address, Type::Pointer);
    use(store.value);
    return Type::Void;
  }

  [[nodiscard]] Type typeOf(const Call& call) const {
    use(call.function);
    require(call.function.kind == Value::Kind::Function, "what is called is no function");
    return typeOfCall(module_.functions[call.function.index].signature, call.arguments);
  }

  [[nodiscard]] Type typeOf(const CallRuntime& call) const {
    return typeOfCall(specOf(call.entryPoint).signature, call.arguments);
  }

  void check(const Unreachable& /*exit*/) const {}
  void check(const Jump& /*exit*/) const {}
  void check(const Branch& branch) const { use(branch.condition, Type::Bool); }

  void check(const Switch& choice) const {
    use(choice.index, Type::Count);
    require(!choice.targets.empty(), "it has nowhere to go");
  }

  void check(const Return& exit) const {
    require((exit.result == nullptr ? Type::Void : use(exit.result)) == function_.signature.result,
            "the result has the wrong type");
  }

  void check(const Continue& next) const {
    for (const Value operand : {next.function, next.run, next.transaction}) use(operand, Type::Pointer);
    const bool isKnown = next.function.kind == Value::Kind::Function;
    require(
        isMove(function_.purpose) && (!isKnown || module_.functions[next.function.index].purpose == function_.purpose),
        "only moves of one purpose go on with each other");
  }

  const Module& module_;
  const Function& function_;
  std::vector<Definition> definitions_;
  std::optional<Dominators> dominators_;
  const Block* block_ = nullptr;
  const Instruction* instruction_ = nullptr;
};

void verifyGlobal(const Module& module, std::size_t index) {
  const auto require = [&](bool holds, std::string_view fault) {
    if (!holds) reject(fmt::format("global {}", index), fault);
  };
  for (const Part& part : module.globals[index].parts) {
    if (const auto* bytes = std::get_if<Bytes>(&part)) {
      require(std::has_single_bit(bytes->alignment) && bytes->alignment <= alignof(double), "the alignment is wrong");
    } else if (const auto* addresses = std::get_if<Addresses>(&part)) {
      for (const Value address : *addresses) {
        require(address == nullptr || (address.kind == Value::Kind::Global && address.index < index) ||
                    (address.kind == Value::Kind::Function && address.index < module.functions.size()),
                "an address is not that of a function or an earlier global");
      }
    }
  }
}

}  // namespace

void verify(const Module& module) {
  std::set<std::string_view> exported;
  for (std::size_t index = 0; index < module.globals.size(); ++index) {
    const std::string& name = module.globals[index].name;
    if (!name.empty() && !exported.insert(name).second) reject(name, "it is exported twice");
    verifyGlobal(module, index);
  }
  for (const Function& function : module.functions) FunctionVerifier(module, function).verify();
}

}  // namespace qsc::ir
