#include "compiler/backends/llvm/carry.h"

#include <llvm/ADT/MapVector.h>
#include <llvm/IR/IRBuilder.h>
#include <llvm/IR/InstIterator.h>
#include <llvm/IR/IntrinsicInst.h>
#include <llvm/IR/IntrinsicsX86.h>
#include <llvm/IR/Module.h>

namespace qsc::native {
namespace {

struct Member {
  std::int64_t offset = 0;
  std::int64_t size = 0;
  llvm::Type* type = nullptr;
  llvm::Align alignment;
};
using Members = llvm::SmallVector<Member>;

/// As many as the calling convention passes in registers, and leave some to work with.
Members readListing(llvm::Function& listing, bool vectorsFit) {
  const llvm::DataLayout& layout = listing.getDataLayout();
  int realRegisters = 8;
  int wholeRegisters = 7;
  Members members;
  for (llvm::Instruction& instruction : instructions(listing)) {
    auto* read = llvm::dyn_cast<llvm::LoadInst>(&instruction);
    if (read == nullptr || !read->isVolatile()) continue;
    llvm::Type* type = read->getType();
    llvm::APInt offset(64, 0);
    const llvm::Value* base = read->getPointerOperand()->stripAndAccumulateConstantOffsets(layout, offset, true);
    if (base != listing.getArg(0) || (type->isVectorTy() && !vectorsFit)) continue;
    if (--(type->isIntOrPtrTy() ? wholeRegisters : realRegisters) < 0) continue;
    const auto size = static_cast<std::int64_t>(layout.getTypeStoreSize(type));
    members.push_back({offset.getSExtValue(), size, type, read->getAlign()});
  }
  return members;
}

bool isMove(const llvm::Function& function) {
  return function.getCallingConv() == llvm::CallingConv::PreserveNone && !function.hasOptNone();
}

/// The load or store of all or part of a member.
struct Access {
  llvm::Use* address = nullptr;
  std::size_t member = 0;
  std::int64_t within = 0;
};

/// Follows every address that a function derives from the run.
class AccessFinder {
 public:
  AccessFinder(const Members& members, const llvm::DataLayout& layout) : members_(members), layout_(layout) {}

  /// Returns false if a member might be reached in any other way than by these accesses and by calls.
  bool follow(llvm::Value& address, std::int64_t offset, bool computed) {
    return llvm::all_of(address.uses(), [&](llvm::Use& use) {
      llvm::User* user = use.getUser();
      if (auto* step = llvm::dyn_cast<llvm::GetElementPtrInst>(user)) {
        llvm::MapVector<llvm::Value*, llvm::APInt> variables;
        llvm::APInt constant(64, 0);
        return step->collectOffset(layout_, 64, variables, constant) &&
               follow(*step, offset + constant.getSExtValue(), computed || !variables.empty());
      }
      if (auto* block = llvm::dyn_cast<llvm::MemIntrinsic>(user)) {
        const auto* length = llvm::dyn_cast<llvm::ConstantInt>(block->getLength());
        return length != nullptr && overlapped(offset, length->getSExtValue()) == nullptr;
      }
      if (llvm::isa<llvm::CallInst>(user) && !llvm::isa<llvm::IntrinsicInst>(user)) return true;
      const bool storesThere = llvm::isa<llvm::StoreInst>(user) && use.getOperandNo() == 1;
      if (!llvm::isa<llvm::LoadInst>(user) && !storesThere) return overlapped(offset, 1) == nullptr;

      const auto size = static_cast<std::int64_t>(layout_.getTypeStoreSize(llvm::getLoadStoreType(user)));
      const Member* member = overlapped(offset, size);
      if (member == nullptr) return true;
      accesses.push_back({&use, static_cast<std::size_t>(member - members_.data()), offset - member->offset});
      return !computed && offset >= member->offset && offset + size <= member->offset + member->size;
    });
  }

  llvm::SmallVector<Access> accesses;

 private:
  [[nodiscard]] const Member* overlapped(std::int64_t offset, std::int64_t size) const {
    const auto* found = llvm::find_if(members_, [&](const Member& member) {
      return offset < member.offset + member.size && member.offset < offset + size;
    });
    return found == members_.end() ? nullptr : found;
  }

  const Members& members_;
  const llvm::DataLayout& layout_;
};

/// Gives one function a local variable for each member, which a later pass turns into registers.
class Carrier {
 public:
  Carrier(llvm::Function& function, const Members& members)
      : function_(function), members_(members), code_(&*function.getEntryBlock().getFirstInsertionPt()) {}

  void rewrite() {
    llvm::SmallVector<llvm::Instruction*> exits;
    bool catches = false;
    for (llvm::Instruction& instruction : instructions(function_)) {
      catches = catches || llvm::isa<llvm::InvokeInst>(instruction);
      if (isExit(instruction)) exits.push_back(&instruction);
    }
    AccessFinder finder(members_, function_.getDataLayout());
    const bool allFound = finder.follow(*function_.getArg(0), 0, false) && !catches;

    for (const Member& member : members_) locals_.push_back(code_.CreateAlloca(member.type));
    for (const auto [index, local] : llvm::enumerate(locals_)) code_.CreateStore(function_.getArg(2 + index), local);
    if (allFound) {
      for (const Access& access : finder.accesses) redirect(access);
    } else {
      writeBack();
    }
    for (llvm::Instruction* exit : exits) {
      code_.SetInsertPoint(exit);
      auto* call = llvm::dyn_cast<llvm::CallInst>(exit);
      if (call != nullptr && call->isMustTailCall()) {
        if (!allFound) readAgain();
        passOn(*call);
      } else if (allFound) {
        writeBack();
        code_.SetInsertPoint(call != nullptr ? exit->getNextNode() : exit);
        if (call != nullptr) readAgain();
      }
    }
  }

 private:
  /// Control goes to code that may use the members.
  static bool isExit(llvm::Instruction& instruction) {
    if (llvm::isa<llvm::ReturnInst>(instruction))
      return instruction.getParent()->getTerminatingMustTailCall() == nullptr;
    const auto* call = llvm::dyn_cast<llvm::CallInst>(&instruction);
    if (call == nullptr || llvm::isa<llvm::IntrinsicInst>(call)) return false;
    const bool fails = llvm::isa<llvm::UnreachableInst>(call->getNextNode());
    return !fails && call->getCallingConv() != llvm::CallingConv::PreserveAll;
  }

  llvm::Value* addressOf(const Member& member) {
    return code_.CreateConstInBoundsGEP1_64(code_.getInt8Ty(), function_.getArg(0), member.offset);
  }

  void redirect(const Access& access) {
    auto* user = llvm::cast<llvm::Instruction>(access.address->getUser());
    code_.SetInsertPoint(user);
    if (access.member == 0 && llvm::isa<llvm::StoreInst>(user)) code_.Insert(user->clone());
    access.address->set(code_.CreateConstInBoundsGEP1_64(code_.getInt8Ty(), locals_[access.member], access.within));
    user->setAAMetadata(llvm::AAMDNodes());
  }

  void writeBack() {
    for (const auto [member, local] : llvm::drop_begin(llvm::zip(members_, locals_))) {
      code_.CreateAlignedStore(code_.CreateLoad(member.type, local), addressOf(member), member.alignment);
    }
  }

  void readAgain() {
    for (const auto [member, local] : llvm::zip(members_, locals_)) {
      code_.CreateStore(code_.CreateAlignedLoad(member.type, addressOf(member), member.alignment), local);
    }
  }

  void passOn(llvm::CallInst& call) {
    llvm::SmallVector<llvm::Value*> arguments(call.args());
    for (const auto [member, local] : llvm::zip(members_, locals_))
      arguments.push_back(code_.CreateLoad(member.type, local));
    llvm::CallInst* wider = code_.CreateCall(function_.getFunctionType(), call.getCalledOperand(), arguments);
    wider->setCallingConv(call.getCallingConv());
    wider->setTailCallKind(call.getTailCallKind());
    call.eraseFromParent();
  }

  llvm::Function& function_;
  const Members& members_;
  llvm::IRBuilder<> code_;
  llvm::SmallVector<llvm::AllocaInst*> locals_;
};

/// A function that saves every register, makes the call and restores them.
llvm::Function& shieldFor(const llvm::CallInst& call) {
  llvm::Function& callee = *call.getCalledFunction();
  llvm::Module& module = *callee.getParent();
  const std::string name = ("shield." + callee.getName()).str();
  if (llvm::Function* made = module.getFunction(name)) return *made;

  auto* shield = llvm::Function::Create(callee.getFunctionType(), llvm::Function::InternalLinkage, name, module);
  shield->setAttributes(call.getAttributes().removeFnAttributes(module.getContext()));
  shield->setCallingConv(llvm::CallingConv::PreserveAll);
  shield->setUWTableKind(llvm::UWTableKind::Sync);
  shield->addFnAttr(llvm::Attribute::NoInline);
  shield->addFnAttr(call.getFunction()->getFnAttribute("target-cpu"));
  // LLVM would clear the vectors' upper halves just after restoring them. It is the callee that needs that.
  shield->addFnAttr("target-features", "-vzeroupper");
  llvm::IRBuilder<> code(llvm::BasicBlock::Create(module.getContext(), "", shield));
  code.CreateIntrinsic(code.getVoidTy(), llvm::Intrinsic::x86_avx_vzeroupper, {});
  llvm::CallInst* inner = code.CreateCall(&callee, llvm::SmallVector<llvm::Value*>(make_pointer_range(shield->args())));
  inner->setCallingConv(call.getCallingConv());
  inner->setAttributes(call.getAttributes());
  code.CreateRet(inner->getType()->isVoidTy() ? nullptr : inner);
  return *shield;
}

/// Storing and loading the members round each of these many rare calls would be much of the code to compile.
void shieldLeafCalls(llvm::Function& move) {
  for (llvm::Instruction& instruction : instructions(move)) {
    auto* call = llvm::dyn_cast<llvm::CallInst>(&instruction);
    if (call == nullptr || !call->hasFnAttr(leafAttribute)) continue;
    call->setCalledFunction(&shieldFor(*call));
    call->setCallingConv(llvm::CallingConv::PreserveAll);
  }
}

llvm::Function& widen(llvm::Function& narrow, llvm::FunctionType* type) {
  llvm::Function* wide = llvm::Function::Create(type, narrow.getLinkage());
  narrow.getParent()->getFunctionList().insert(narrow.getIterator(), wide);
  wide->copyAttributesFrom(&narrow);
  wide->takeName(&narrow);
  wide->splice(wide->begin(), &narrow);
  for (llvm::Argument& argument : narrow.args()) argument.replaceAllUsesWith(wide->getArg(argument.getArgNo()));
  narrow.replaceAllUsesWith(wide);
  narrow.eraseFromParent();
  return *wide;
}

/// The call with which moving begins.
void passFromMemory(llvm::CallInst& call, llvm::Function& move, const Members& members) {
  llvm::IRBuilder<> code(&call);
  llvm::SmallVector<llvm::Value*> arguments(call.args());
  for (const Member& member : members) {
    llvm::Value* address = code.CreateConstInBoundsGEP1_64(code.getInt8Ty(), arguments[0], member.offset);
    arguments.push_back(code.CreateAlignedLoad(member.type, address, member.alignment));
  }
  code.CreateCall(&move, arguments)->setCallingConv(call.getCallingConv());
  call.eraseFromParent();
}

}  // namespace

void carryInRegisters(llvm::Function& listing, bool vectorsFit) {
  llvm::Module& module = *listing.getParent();
  const Members members = readListing(listing, vectorsFit);
  llvm::SmallVector<llvm::Type*> parameters(2, listing.getArg(0)->getType());
  for (const Member& member : members) parameters.push_back(member.type);
  llvm::FunctionType* type = llvm::FunctionType::get(listing.getReturnType(), parameters, false);
  listing.eraseFromParent();
  if (members.empty()) return;

  llvm::SmallVector<llvm::Function*> moves(llvm::make_pointer_range(llvm::make_filter_range(module, isMove)));
  for (llvm::Function*& move : moves) move = &widen(*move, type);
  // A shield leaves the vectors' upper halves in use. Only a function that has vectors itself clears them before its
  // other calls, and without that each call of the runtime's SSE code would stall.
  const bool shields = llvm::any_of(members, [](const Member& member) { return member.type->isVectorTy(); });
  for (llvm::Function* move : moves) {
    if (shields) shieldLeafCalls(*move);
    Carrier(*move, members).rewrite();
  }
  for (llvm::Function* move : moves) {
    for (llvm::User* user : llvm::make_early_inc_range(move->users())) {
      auto* call = llvm::dyn_cast<llvm::CallInst>(user);
      if (call != nullptr && !call->isMustTailCall()) passFromMemory(*call, *move, members);
    }
  }
}

}  // namespace qsc::native
