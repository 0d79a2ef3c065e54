#include "compiler/backends/llvm/translate.h"

#include <llvm/IR/IRBuilder.h>
#include <llvm/IR/MDBuilder.h>
#include <llvm/IR/Module.h>

#include <climits>

namespace qsc::native {
namespace {

using ir::Purpose;
using ir::Type;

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

llvm::FunctionType* nativeType(llvm::LLVMContext& context, const ir::Signature& signature) {
  llvm::SmallVector<llvm::Type*> parameters;
  for (const Type parameter : signature.parameters) parameters.push_back(nativeType(context, parameter));
  return llvm::FunctionType::get(nativeType(context, signature.result), parameters, false);
}

llvm::Instruction::BinaryOps opcodeOf(ir::Arithmetic::Kind kind, bool real) {
  using Kind = ir::Arithmetic::Kind;
  using Code = llvm::Instruction;
  switch (kind) {
    case Kind::Add: return real ? Code::FAdd : Code::Add;
    case Kind::Subtract: return real ? Code::FSub : Code::Sub;
    case Kind::Multiply: return real ? Code::FMul : Code::Mul;
    case Kind::Divide: return Code::FDiv;
    case Kind::Remainder: return Code::SRem;
    case Kind::And: return Code::And;
    case Kind::Or: return Code::Or;
  }
  llvm_unreachable("unknown arithmetic");
}

llvm::CmpInst::Predicate predicateOf(ir::Compare::Kind kind, bool real) {
  using Kind = ir::Compare::Kind;
  using Code = llvm::CmpInst;
  switch (kind) {
    // No number is ever a NaN, and these two need no extra test for one.
    case Kind::Equal: return real ? Code::FCMP_UEQ : Code::ICMP_EQ;
    case Kind::NotEqual: return real ? Code::FCMP_ONE : Code::ICMP_NE;
    case Kind::Less: return real ? Code::FCMP_OLT : Code::ICMP_SLT;
    case Kind::LessEqual: return real ? Code::FCMP_OLE : Code::ICMP_SLE;
    case Kind::Greater: return real ? Code::FCMP_OGT : Code::ICMP_SGT;
    case Kind::GreaterEqual: return real ? Code::FCMP_OGE : Code::ICMP_SGE;
  }
  llvm_unreachable("unknown comparison");
}

/// A module's functions, as yet without bodies, and its globals.
class Symbols {
 public:
  Symbols(const ir::Module& source, llvm::Module& target) : module_(target), context_(target.getContext()) {
    for (const ir::Function& function : source.functions) functions.push_back(declare(function));
    for (const ir::Global& global : source.globals) globals.push_back(define(global));
  }

  std::vector<llvm::Function*> functions;
  std::vector<llvm::GlobalVariable*> globals;

 private:
  llvm::Function* declare(const ir::Function& source) {
    const Purpose purpose = source.purpose;
    llvm::Function* function = llvm::Function::Create(nativeType(context_, source.signature),
                                                      llvm::Function::InternalLinkage, source.name, module_);
    // The runtime's exceptions unwind through it.
    function->setUWTableKind(llvm::UWTableKind::Sync);
    function->addFnAttr(llvm::Attribute::NoInline);
    if (ir::isMove(purpose)) function->setCallingConv(llvm::CallingConv::PreserveNone);
    if (purpose == Purpose::ColdMove || purpose == Purpose::Cold) function->addFnAttr(llvm::Attribute::OptimizeNone);
    return function;
  }

  llvm::GlobalVariable* define(const ir::Global& source) {
    llvm::SmallVector<llvm::Constant*> members;
    for (const ir::Part& part : source.parts) {
      // An empty array of the right integers aligns what follows it.
      if (const auto* bytes = std::get_if<ir::Bytes>(&part); bytes != nullptr && !members.empty()) {
        llvm::Type* word = llvm::Type::getIntNTy(context_, CHAR_BIT * bytes->alignment);
        members.push_back(llvm::Constant::getNullValue(llvm::ArrayType::get(word, 0)));
      }
      members.push_back(std::visit([&](const auto& content) { return arrayOf(content); }, part));
    }
    llvm::Constant* content = members.size() == 1 ? members[0] : llvm::ConstantStruct::getAnon(context_, members);
    const auto linkage = source.name.empty() ? llvm::GlobalValue::PrivateLinkage : llvm::GlobalValue::ExternalLinkage;
    auto* global = new llvm::GlobalVariable(module_, content->getType(), true, linkage, content, source.name);
    global->setAlignment(llvm::Align(alignof(double)));
    global->setDSOLocal(true);
    return global;
  }

  llvm::Constant* arrayOf(const ir::Bytes& bytes) {
    return llvm::ConstantDataArray::getString(context_, bytes.bytes, false);
  }
  llvm::Constant* arrayOf(const ir::Reals& reals) { return llvm::ConstantDataArray::get(context_, reals); }
  llvm::Constant* arrayOf(const ir::Counts& counts) { return llvm::ConstantDataArray::get(context_, counts); }

  llvm::Constant* arrayOf(const ir::Addresses& addresses) {
    llvm::PointerType* pointer = llvm::PointerType::getUnqual(context_);
    std::vector<llvm::Constant*> entries(addresses.size(), llvm::ConstantPointerNull::get(pointer));
    for (const auto [entry, address] : llvm::zip(entries, addresses)) {
      if (address.kind == ir::Value::Kind::Function) entry = functions[address.index];
      if (address.kind == ir::Value::Kind::Global) entry = globals[address.index];
    }
    return llvm::ConstantArray::get(llvm::ArrayType::get(pointer, entries.size()), entries);
  }

  llvm::Module& module_;
  llvm::LLVMContext& context_;
};

class BodyWriter {
 public:
  BodyWriter(const Symbols& symbols, llvm::Function& function)
      : symbols_(symbols), function_(function), code_(function.getContext()) {}

  void write(const ir::Function& source) {
    blocks_.resize(source.labelCount);
    for (const ir::Block& block : source.blocks) blocks_[block.label.index] = llvm::BasicBlock::Create(context());
    for (llvm::BasicBlock* block : blocks_) {
      if (block != nullptr) block->insertInto(&function_);
    }
    for (const ir::Variable& variable : source.variables) {
      code_.SetInsertPoint(&function_.getEntryBlock(), function_.getEntryBlock().begin());
      variables_.push_back(code_.CreateAlloca(llvm::ArrayType::get(native(variable.type), variable.count)));
    }
    results_.resize(source.resultCount);
    for (const ir::Block& block : source.blocks) {
      code_.SetInsertPoint(native(block.label));
      for (const ir::Instruction& instruction : block.instructions) {
        resultType_ = instruction.result.type;
        llvm::Value* result = std::visit([&](const auto& each) { return perform(each); }, instruction.operation);
        if (instruction.result != nullptr) results_[instruction.result.index] = result;
      }
      std::visit([&](const auto& exit) { close(exit); }, block.exit);
    }
  }

 private:
  llvm::LLVMContext& context() { return function_.getContext(); }
  llvm::Type* native(Type type) { return nativeType(context(), type); }
  llvm::BasicBlock* native(ir::Label label) { return blocks_[label.index]; }

  llvm::Value* native(ir::Value value) {
    using Kind = ir::Value::Kind;
    switch (value.kind) {
      case Kind::Null: return nullptr;
      case Kind::Constant:
        if (value.type == Type::Real) return llvm::ConstantFP::get(context(), llvm::APFloat(value.asReal()));
        if (value.type == Type::Pointer) return llvm::Constant::getNullValue(native(value.type));
        return llvm::ConstantInt::get(native(value.type), value.index, value.type != Type::Bool);
      case Kind::Parameter: return function_.getArg(value.index);
      case Kind::Result: return results_[value.index];
      case Kind::Variable: return variables_[value.index];
      case Kind::Function: return symbols_.functions[value.index];
      case Kind::Global: return symbols_.globals[value.index];
    }
    llvm_unreachable("unknown kind of value");
  }

  llvm::CallInst* call(llvm::FunctionCallee callee, const std::vector<ir::Value>& arguments) {
    llvm::SmallVector<llvm::Value*> passed;
    for (const ir::Value argument : arguments) passed.push_back(native(argument));
    llvm::CallInst* made = code_.CreateCall(callee, passed);
    for (const auto [index, argument] : llvm::enumerate(arguments)) {
      if (argument.type == Type::Bool || argument.type == Type::Byte) made->addParamAttr(index, llvm::Attribute::ZExt);
    }
    return made;
  }

  llvm::Value* perform(const ir::Convert& convert) {
    llvm::Value* operand = native(convert.operand);
    llvm::Type* type = native(resultType_);
    const bool isSigned = convert.operand.type != Type::Bool;
    return code_.CreateCast(llvm::CastInst::getCastOpcode(operand, isSigned, type, true), operand, type);
  }

  llvm::Value* perform(const ir::Arithmetic& arithmetic) {
    return code_.CreateBinOp(opcodeOf(arithmetic.kind, resultType_ == Type::Real), native(arithmetic.left),
                             native(arithmetic.right));
  }

  llvm::Value* perform(const ir::Compare& compare) {
    return code_.CreateCmp(predicateOf(compare.kind, compare.left.type == Type::Real), native(compare.left),
                           native(compare.right));
  }

  llvm::Value* perform(const ir::Negate& negate) { return code_.CreateFNeg(native(negate.real)); }

  llvm::Value* perform(const ir::Choose& choose) {
    return code_.CreateSelect(native(choose.condition), native(choose.ifTrue), native(choose.ifFalse));
  }

  llvm::Value* perform(const ir::Element& element) {
    return code_.CreateInBoundsGEP(native(element.type), native(element.array), native(element.index));
  }

  llvm::Value* perform(const ir::Load& load) { return code_.CreateLoad(native(resultType_), native(load.address)); }

  llvm::Value* perform(const ir::Store& store) { return code_.CreateStore(native(store.value), native(store.address)); }

  llvm::Value* perform(const ir::Call& own) {
    llvm::Function* callee = symbols_.functions[own.function.index];
    llvm::CallInst* made = call(callee, own.arguments);
    made->setCallingConv(callee->getCallingConv());
    return made;
  }

  llvm::Value* perform(const ir::CallRuntime& external) {
    const ir::EntryPointSpec& spec = specOf(external.entryPoint);
    return call(function_.getParent()->getOrInsertFunction(spec.name, nativeType(context(), spec.signature)),
                external.arguments);
  }

  void close(const ir::Unreachable& /*exit*/) { code_.CreateUnreachable(); }

  void close(const ir::Jump& jump) { code_.CreateBr(native(jump.target)); }

  void close(const ir::Branch& branch) {
    code_.CreateCondBr(native(branch.condition), native(branch.ifTrue), native(branch.ifFalse),
                       branch.likely ? llvm::MDBuilder(context()).createLikelyBranchWeights() : nullptr);
  }

  void close(const ir::Switch& choice) {
    llvm::SwitchInst* made = code_.CreateSwitch(native(choice.index), native(choice.targets.back()));
    for (std::size_t each = 0; each + 1 < choice.targets.size(); ++each)
      made->addCase(code_.getInt64(each), native(choice.targets[each]));
  }

  void close(const ir::Return& exit) { code_.CreateRet(native(exit.result)); }

  void close(const ir::Continue& next) {
    llvm::CallInst* made = call({function_.getFunctionType(), native(next.function)}, {next.run, next.transaction});
    made->setCallingConv(llvm::CallingConv::PreserveNone);
    made->setTailCallKind(llvm::CallInst::TCK_MustTail);
    code_.CreateRetVoid();
  }

  const Symbols& symbols_;
  llvm::Function& function_;
  llvm::IRBuilder<> code_;
  std::vector<llvm::BasicBlock*> blocks_;  ///< By label.
  std::vector<llvm::Value*> variables_;
  std::vector<llvm::Value*> results_;
  Type resultType_ = Type::Void;  ///< Of the instruction in hand.
};

}  // namespace

llvm::Function* translate(const ir::Module& source, llvm::Module& target) {
  const Symbols symbols(source, target);
  llvm::Function* listing = nullptr;
  for (const auto [function, made] : llvm::zip(source.functions, symbols.functions)) {
    BodyWriter(symbols, *made).write(function);
    if (function.purpose == Purpose::Listing) listing = made;
  }
  return listing;
}

}  // namespace qsc::native
