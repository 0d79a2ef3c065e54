#include "compiler/ir/builder.h"

#include <llvm/IR/IRBuilder.h>
#include <llvm/IR/MDBuilder.h>
#include <llvm/IR/Module.h>

namespace qsc::ir {
namespace {

using language::Operator;

llvm::Type* nativeType(llvm::LLVMContext& context, Type type) {
  switch (type) {
    case Type::Void: return llvm::Type::getVoidTy(context);
    case Type::Bool: return llvm::Type::getInt1Ty(context);
    case Type::Byte: return llvm::Type::getInt8Ty(context);
    case Type::Int: return llvm::Type::getInt32Ty(context);
    case Type::Count: return llvm::Type::getInt64Ty(context);
    case Type::Real: return llvm::Type::getDoubleTy(context);
    case Type::Pointer: return llvm::PointerType::getUnqual(context);
  }
  llvm_unreachable("unknown type");
}

llvm::FunctionType* nativeType(llvm::LLVMContext& context, const Signature& signature) {
  llvm::SmallVector<llvm::Type*> parameters;
  for (const Type parameter : signature.parameters) parameters.push_back(nativeType(context, parameter));
  return llvm::FunctionType::get(nativeType(context, signature.result), parameters, false);
}

Value constant(llvm::Module& module, llvm::Constant* content, const std::string& name = {}) {
  const auto linkage = name.empty() ? llvm::GlobalValue::PrivateLinkage : llvm::GlobalValue::ExternalLinkage;
  auto* global = new llvm::GlobalVariable(module, content->getType(), true, linkage, content, name);
  global->setAlignment(llvm::Align(alignof(double)));
  global->setDSOLocal(true);
  return global;
}

llvm::CmpInst::Predicate predicateOf(Operator op, bool real) {
  using Compare = llvm::CmpInst;
  switch (op) {
    case Operator::Less: return real ? Compare::FCMP_OLT : Compare::ICMP_SLT;
    case Operator::LessEqual: return real ? Compare::FCMP_OLE : Compare::ICMP_SLE;
    case Operator::Greater: return real ? Compare::FCMP_OGT : Compare::ICMP_SGT;
    case Operator::GreaterEqual: return real ? Compare::FCMP_OGE : Compare::ICMP_SGE;
    // No number is ever a NaN, and these two need no extra test for one.
    case Operator::Equal: return real ? Compare::FCMP_UEQ : Compare::ICMP_EQ;
    default: return real ? Compare::FCMP_ONE : Compare::ICMP_NE;
  }
}

}  // namespace

Module::Module()
    : context_(std::make_unique<llvm::LLVMContext>()), module_(std::make_unique<llvm::Module>("model", *context_)) {}

Module::~Module() = default;

Value Module::declare(const std::string& name, const Signature& signature, Purpose purpose) {
  const auto linkage = purpose == Purpose::Exported ? llvm::Function::ExternalLinkage : llvm::Function::InternalLinkage;
  llvm::Function* function = llvm::Function::Create(nativeType(*context_, signature), linkage, name, *module_);
  // The runtime's exceptions unwind through it.
  function->setUWTableKind(llvm::UWTableKind::Sync);
  function->addFnAttr(llvm::Attribute::NoInline);
  if (purpose == Purpose::Move || purpose == Purpose::ColdMove)
    function->setCallingConv(llvm::CallingConv::PreserveNone);
  if (purpose != Purpose::Move && purpose != Purpose::Hot && purpose != Purpose::Listing)
    function->addFnAttr(llvm::Attribute::OptimizeNone);
  return function;
}

Value Module::numbers(std::span<const double> values) {
  return constant(*module_, llvm::ConstantDataArray::get(*context_, llvm::ArrayRef(values.data(), values.size())));
}

Value Module::wholeNumbers(std::span<const std::int64_t> values) {
  return constant(*module_, llvm::ConstantDataArray::get(*context_, llvm::ArrayRef(values.data(), values.size())));
}

Value Module::table(std::span<const Value> functions, const std::string& name) {
  llvm::PointerType* pointer = llvm::PointerType::getUnqual(*context_);
  std::vector<llvm::Constant*> entries;
  entries.reserve(functions.size());
  for (const Value function : functions) {
    entries.push_back(function != nullptr ? llvm::cast<llvm::Constant>(function)
                                          : llvm::ConstantPointerNull::get(pointer));
  }
  return constant(*module_, llvm::ConstantArray::get(llvm::ArrayType::get(pointer, entries.size()), entries), name);
}

void Module::exportBytes(const std::string& name, std::string_view bytes) {
  constant(*module_, llvm::ConstantDataArray::getString(*context_, bytes, false), name);
}

struct Builder::State {
  State(llvm::Module& owner, llvm::Function* written)
      : module(owner), function(written), code(llvm::BasicBlock::Create(owner.getContext(), "", written)) {}

  llvm::Type* native(Type type) { return nativeType(module.getContext(), type); }

  Value convert(llvm::Type* type, const Operand& operand) {
    if (const auto* number = std::get_if<double>(&operand.held)) return llvm::ConstantFP::get(type, *number);
    const auto* integer = std::get_if<std::int64_t>(&operand.held);
    if (integer != nullptr && type->isPointerTy()) return llvm::Constant::getNullValue(type);
    const Value value = integer != nullptr ? code.getInt64(*integer) : std::get<Value>(operand.held);
    if (value->getType() == type) return value;
    if (value->getType()->isDoubleTy()) return code.CreateFPToSI(value, type);
    const bool isSigned = !value->getType()->isIntegerTy(1);
    if (!type->isDoubleTy()) return code.CreateIntCast(value, type, isSigned);
    return isSigned ? code.CreateSIToFP(value, type) : code.CreateUIToFP(value, type);
  }

  llvm::CallInst* call(llvm::FunctionCallee callee, std::span<const Operand> operands) {
    llvm::SmallVector<Value> arguments;
    for (const Operand& operand : operands) {
      arguments.push_back(convert(callee.getFunctionType()->getParamType(arguments.size()), operand));
    }
    llvm::CallInst* made = code.CreateCall(callee, arguments);
    for (unsigned index = 0; index < arguments.size(); ++index) {
      const llvm::Type* type = arguments[index]->getType();
      if (type->isIntegerTy(1) || type->isIntegerTy(8)) made->addParamAttr(index, llvm::Attribute::ZExt);
    }
    return made;
  }

  llvm::Module& module;
  llvm::Function* function;
  llvm::IRBuilder<> code;
};

Builder::Builder(Module& module, Value function)
    : state_(std::make_unique<State>(module.native(), llvm::cast<llvm::Function>(function))) {}

Builder::~Builder() {
  // What is left open follows a call that does not return, or is a label that nothing jumps to.
  for (llvm::BasicBlock& block : *state_->function) {
    if (block.getTerminator() == nullptr) llvm::IRBuilder<>(&block).CreateUnreachable();
  }
}

Value Builder::parameter(unsigned index) const { return state_->function->getArg(index); }

Value Builder::as(Type type, Operand operand) { return state_->convert(state_->native(type), operand); }

Value Builder::apply(Operator op, Value left, Operand right) {
  llvm::IRBuilder<>& code = state_->code;
  const Value other = state_->convert(left->getType(), right);
  const bool real = left->getType()->isDoubleTy();
  switch (op) {
    case Operator::Add: return real ? code.CreateFAdd(left, other) : code.CreateAdd(left, other);
    case Operator::Subtract: return real ? code.CreateFSub(left, other) : code.CreateSub(left, other);
    case Operator::Multiply: return real ? code.CreateFMul(left, other) : code.CreateMul(left, other);
    case Operator::Divide: return code.CreateFDiv(left, other);
    case Operator::Remainder: return code.CreateSRem(left, other);
    case Operator::And: return code.CreateAnd(left, other);
    case Operator::Or: return code.CreateOr(left, other);
    default: return code.CreateCmp(predicateOf(op, real), left, other);
  }
}

Value Builder::negate(Value real) { return state_->code.CreateFNeg(real); }

Value Builder::choose(Value condition, Value ifTrue, Operand ifFalse) {
  return state_->code.CreateSelect(condition, ifTrue, state_->convert(ifTrue->getType(), ifFalse));
}

Value Builder::variable(Type type, std::size_t count) {
  llvm::BasicBlock& entry = state_->function->getEntryBlock();
  return llvm::IRBuilder<>(&entry, entry.begin()).CreateAlloca(llvm::ArrayType::get(state_->native(type), count));
}

Value Builder::element(Type type, Value array, Operand index) {
  return state_->code.CreateInBoundsGEP(state_->native(type), array, as(Type::Count, index));
}

Value Builder::load(Type type, Value address) { return state_->code.CreateLoad(state_->native(type), address); }

void Builder::store(Value address, Value value) { state_->code.CreateStore(value, address); }

Value Builder::array(Type type, std::span<const Value> values) {
  const Value start = variable(type, values.size());
  for (std::size_t index = 0; index < values.size(); ++index) store(element(type, start, index), values[index]);
  return start;
}

Value Builder::call(Value function, std::span<const Operand> arguments) {
  auto* callee = llvm::cast<llvm::Function>(function);
  llvm::CallInst* made = state_->call(callee, arguments);
  made->setCallingConv(callee->getCallingConv());
  return made;
}

Value Builder::callExternal(std::string_view name, const Signature& signature, std::span<const Operand> arguments) {
  return state_->call(state_->module.getOrInsertFunction(name, nativeType(state_->module.getContext(), signature)),
                      arguments);
}

void Builder::continueWith(Value function, Value first, Value second) {
  llvm::CallInst* made = state_->code.CreateCall(state_->function->getFunctionType(), function, {first, second});
  made->setCallingConv(llvm::CallingConv::PreserveNone);
  made->setTailCallKind(llvm::CallInst::TCK_MustTail);
  leave();
}

void Builder::leave(Value result) {
  if (result == nullptr) {
    state_->code.CreateRetVoid();
  } else {
    state_->code.CreateRet(result);
  }
}

Label Builder::label() { return llvm::BasicBlock::Create(state_->module.getContext(), "", state_->function); }

void Builder::place(Label label) {
  if (isOpen()) jump(label);
  state_->code.SetInsertPoint(label);
}

void Builder::jump(Label label) { state_->code.CreateBr(label); }

void Builder::branch(Value condition, Label ifTrue, Label ifFalse) {
  state_->code.CreateCondBr(condition, ifTrue, ifFalse);
}

void Builder::expect(Value condition, Label otherwise) {
  const Label onward = label();
  state_->code.CreateCondBr(condition, onward, otherwise,
                            llvm::MDBuilder(state_->module.getContext()).createLikelyBranchWeights());
  place(onward);
}

void Builder::branchOn(Value index, std::span<const Label> labels) {
  llvm::SwitchInst* choice = state_->code.CreateSwitch(as(Type::Count, index), labels.back());
  for (std::size_t each = 0; each + 1 < labels.size(); ++each)
    choice->addCase(state_->code.getInt64(each), labels[each]);
}

bool Builder::isOpen() const { return state_->code.GetInsertBlock()->getTerminator() == nullptr; }

}  // namespace qsc::ir
