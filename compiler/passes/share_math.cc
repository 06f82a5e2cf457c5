// Shares work between calls of the math library.

#include "compiler/passes/share_math.h"

#include <llvm/IR/Dominators.h>
#include <llvm/IR/IRBuilder.h>
#include <llvm/IR/InstIterator.h>
#include <llvm/IR/Module.h>

#include "compiler/ir/llvm_passes.h"

namespace tripod {
namespace {

using llvm::CallInst;

// The library's other functions of real numbers take a pointer.
bool IsPureMath(const llvm::Function& function) {
  return function.isDeclaration() && function.getName().starts_with("__tripod_") &&
         !function.arg_empty() && function.getArg(0)->getType()->isFloatingPointTy() &&
         llvm::none_of(function.args(), [](const llvm::Argument& argument) {
           return argument.getType()->isPointerTy();
         });
}

// Clang takes every function of a GPU for convergent, which would pin its calls.
void MarkPure(llvm::Function& function) {
  function.setNotConvergent();
  function.setDoesNotAccessMemory();
  function.setDoesNotThrow();
  function.setWillReturn();
  for (llvm::User* user : function.users()) {
    if (auto* call = llvm::dyn_cast<CallInst>(user)) call->setNotConvergent();
  }
}

// `first` is the one of the two that dominates the other.
void Merge(CallInst& sine, CallInst& cosine, CallInst& first, const std::string& name) {
  llvm::Type* type = sine.getType();
  llvm::IRBuilder<> builder(&*sine.getFunction()->getEntryBlock().begin());
  const std::array cells = {builder.CreateAlloca(type), builder.CreateAlloca(type)};
  builder.SetInsertPoint(&first);
  llvm::Type* flat = builder.getPtrTy();
  builder.CreateCall(
      sine.getModule()->getOrInsertFunction(name, builder.getVoidTy(), type, flat, flat),
      {first.getArgOperand(0), builder.CreateAddrSpaceCast(cells[0], flat),
       builder.CreateAddrSpaceCast(cells[1], flat)});
  sine.replaceAllUsesWith(builder.CreateLoad(type, cells[0]));
  cosine.replaceAllUsesWith(builder.CreateLoad(type, cells[1]));
  sine.eraseFromParent();
  cosine.eraseFromParent();
}

void PairSines(llvm::Function& function, std::string_view suffix) {
  const auto calls_of = [&](std::string_view stem) {
    const llvm::Function* callee =
        function.getParent()->getFunction(std::format("__tripod_{}{}", stem, suffix));
    std::vector<CallInst*> calls;
    if (!callee) return calls;
    for (llvm::Instruction& instruction : llvm::instructions(function)) {
      auto* call = llvm::dyn_cast<CallInst>(&instruction);
      if (call && call->getCalledFunction() == callee) calls.push_back(call);
    }
    return calls;
  };
  llvm::DenseMap<const llvm::Value*, CallInst*> cosines;
  for (CallInst* cosine : calls_of("cos")) cosines[cosine->getArgOperand(0)] = cosine;
  if (cosines.empty()) return;
  const llvm::DominatorTree tree(function);
  for (CallInst* sine : calls_of("sin")) {
    CallInst* cosine = cosines.lookup(sine->getArgOperand(0));
    if (!cosine) continue;
    CallInst* first = tree.dominates(sine, cosine) ? sine : cosine;
    if (first == cosine && !tree.dominates(cosine, sine)) continue;
    cosines.erase(sine->getArgOperand(0));
    Merge(*sine, *cosine, *first, std::format("__tripod_sincos{}", suffix));
  }
}

}  // namespace

bool ShareMath(llvm::Module& module) {
  if (llvm::none_of(module, IsPureMath)) return false;
  for (llvm::Function& function : llvm::make_filter_range(module, IsPureMath)) MarkPure(function);
  RunPasses(module,
            "cgscc(inline,function(sroa,early-cse<memssa>,simplifycfg)),"
            "function(loop-mssa(loop-rotate,licm),early-cse<memssa>)",
            nullptr);
  for (llvm::Function& function : module) {
    for (const char* suffix : {"", "f", "pi", "pif"}) PairSines(function, suffix);
  }
  return true;
}

}  // namespace tripod
