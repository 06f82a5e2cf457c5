// The steps that bring clang's OpenCL C to the form of HIP's device code.

#include "compiler/opencl/passes.h"

#include <llvm/Analysis/ValueTracking.h>
#include <llvm/IR/IRBuilder.h>
#include <llvm/IR/InstIterator.h>
#include <llvm/IR/Module.h>
#include <llvm/Support/Regex.h>

#include "compiler/ir/conventions.h"
#include "compiler/passes/flatten_address_spaces.h"

namespace tripod::opencl {
namespace {

constexpr char kPortableLayout[] =
    "e-p:64:64-p1:64:64-p2:32:32-p3:32:32-p4:64:64-p5:32:32-p6:32:32-p7:160:256:256:32-p8:128:128:"
    "128:48-"
    "p9:192:256:256:32-i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512-"
    "v1024:1024-v2048:2048-n32:64-S32-A5-G1-ni:7:8:9";

// As C passes it to a variadic function. The conversion's length undoes the widening.
llvm::Value* Promoted(llvm::IRBuilder<>& builder, llvm::Value* value) {
  if (value->getType()->isFloatingPointTy())
    return builder.CreateFPExt(value, builder.getDoubleTy());
  return value->getType()->getScalarSizeInBits() < 32
             ? builder.CreateZExt(value, builder.getInt32Ty())
             : value;
}

Status ExpandCall(llvm::CallBase& call) {
  llvm::StringRef rest;
  if (!llvm::getConstantStringInfo(call.getArgOperand(0), rest))
    return Fail(Code::kInvalidSource, "the format of printf must be a string literal");
  llvm::IRBuilder<> builder(&call);
  const llvm::Regex conversion("%([-+ #0-9.*]*)(v[0-9]+)?(hh|hl|h|l)?(.)");
  std::string format;
  std::vector<llvm::Value*> arguments(1);
  llvm::SmallVector<llvm::StringRef> parts;
  for (unsigned next = 1; conversion.match(rest, &parts);
       rest = rest.substr(parts[0].end() - rest.begin())) {
    format.append(rest.begin(), parts[0].begin());
    const bool is_real = llvm::StringRef("aAeEfFgG").contains(parts[4]);
    const std::string one =
        ("%" + parts[1] + (is_real || parts[3] == "hl" ? "" : parts[3]) + parts[4]).str();
    format += one;
    for (size_t left = parts[4] == "%" ? 0 : 1 + parts[1].count('*'); left > 0; --left) {
      if (next == call.arg_size())
        return Fail(Code::kInvalidSource, "printf has no argument for {}", parts[0].str());
      llvm::Value* value = call.getArgOperand(next++);
      const auto* vector = llvm::dyn_cast<llvm::FixedVectorType>(value->getType());
      if (!vector) arguments.push_back(value);
      for (unsigned i = 0; vector && i < vector->getNumElements(); ++i) {
        if (i > 0) format += "," + one;
        arguments.push_back(Promoted(builder, builder.CreateExtractElement(value, i)));
      }
    }
  }
  arguments.front() = builder.CreateAddrSpaceCast(
      builder.CreateGlobalString(format + rest.str(), "", kGlobalSpace), builder.getPtrTy());
  builder.CreateCall(call.getFunctionType(), call.getCalledOperand(), arguments);
  // OpenCL's printf gives 0, and not a count.
  call.replaceAllUsesWith(builder.getInt32(0));
  call.eraseFromParent();
  return {};
}

}  // namespace

void MakeGeneric(llvm::Module& module) {
  FlattenAddressSpaces(module, [](const llvm::GlobalVariable& variable) {
    constexpr unsigned kSpirConstant = 2;
    const unsigned space = variable.getAddressSpace();
    return space == kSpirConstant ? kConstantSpace : std::max(space, kGlobalSpace);
  });
  for (llvm::CallBase* call : CallsTo(module, "__translate_sampler_initializer")) {
    call->replaceAllUsesWith(
        llvm::IRBuilder<>(call).CreateIntToPtr(call->getArgOperand(0), call->getType()));
    call->eraseFromParent();
  }
}

Status ExpandPrintf(llvm::Module& module) {
  for (llvm::CallBase* call : CallsTo(module, "printf")) {
    if (Status expanded = ExpandCall(*call); !expanded) return expanded;
  }
  return {};
}

void SetPortableTarget(llvm::Module& module) {
  module.setTargetTriple(llvm::Triple("amdgcn-amd-amdhsa"));
  module.setDataLayout(kPortableLayout);
  for (llvm::Function& function : module) {
    if (function.getCallingConv() == llvm::CallingConv::SPIR_FUNC)
      function.setCallingConv(llvm::CallingConv::C);
    for (llvm::Instruction& instruction : llvm::instructions(function)) {
      if (auto* call = llvm::dyn_cast<llvm::CallBase>(&instruction))
        call->setCallingConv(llvm::CallingConv::C);
    }
  }
  for (llvm::NamedMDNode& list : llvm::make_early_inc_range(module.named_metadata()))
    list.eraseFromParent();
}

}  // namespace tripod::opencl
