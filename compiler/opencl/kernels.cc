// Turns OpenCL's kernels into ones that HIP's runtime core can launch.

#include "compiler/opencl/kernels.h"

#include <llvm/ADT/SetVector.h>
#include <llvm/ADT/StringExtras.h>
#include <llvm/IR/IRBuilder.h>
#include <llvm/IR/Module.h>
#include <llvm/Transforms/Utils/Cloning.h>

#include "compiler/ir/conventions.h"
#include "compiler/opencl/passes.h"
#include "device_lib/opencl/abi.h"

namespace tripod::opencl {
namespace {

constexpr char kLaunchValue[] = "__tripod_launch_value";

uint32_t NumberAt(const llvm::MDNode& node, unsigned index) {
  return llvm::mdconst::extract<llvm::ConstantInt>(node.getOperand(index))->getZExtValue();
}

ArgumentInfo DescribeArgument(const llvm::Argument& argument) {
  const llvm::Function& kernel = *argument.getParent();
  const auto text = [&](const char* list) {
    return llvm::cast<llvm::MDString>(kernel.getMetadata(list)->getOperand(argument.getArgNo()))
        ->getString()
        .str();
  };
  llvm::Type* type = argument.hasByValAttr() ? argument.getParamByValType() : argument.getType();
  ArgumentInfo info = {.size = static_cast<uint32_t>(kernel.getDataLayout().getTypeAllocSize(type)),
                       .name = text("kernel_arg_name"),
                       .type = text("kernel_arg_type"),
                       .base_type = text("kernel_arg_base_type"),
                       .access = text("kernel_arg_access_qual"),
                       .qualifiers = text("kernel_arg_type_qual")};
  // The metadata numbers the address spaces as the kinds do.
  info.kind = static_cast<ArgumentInfo::Kind>(
      NumberAt(*kernel.getMetadata("kernel_arg_addr_space"), argument.getArgNo()));
  if (info.access != "none") info.kind = ArgumentInfo::kImage;
  if (info.base_type == "sampler_t") info.kind = ArgumentInfo::kSampler;
  return info;
}

std::string TypeHint(const llvm::MDNode& hint) {
  const llvm::Type* type = llvm::cast<llvm::ValueAsMetadata>(hint.getOperand(0))->getType();
  constexpr std::array kIntegers = {"char", "short", "int", "long"};
  const unsigned bits = type->getScalarSizeInBits();
  std::string name = bits == 64 ? "double" : bits == 32 ? "float" : "half";
  if (type->isIntOrIntVectorTy())
    name = std::string(NumberAt(hint, 1) != 0 ? "" : "u") + kIntegers.at(llvm::Log2_32(bits / 8));
  if (const auto* vector = llvm::dyn_cast<llvm::FixedVectorType>(type))
    name += std::to_string(vector->getNumElements());
  return name;
}

// The inliner would join the code before a loop's only `break` to the code after the loop, unless
// that block's address is taken.
bool InlineInSourceOrder(llvm::CallBase& call) {
  llvm::Function& caller = *call.getFunction();
  for (llvm::BasicBlock& block : *call.getCalledFunction()) {
    const llvm::BasicBlock* from = block.getSinglePredecessor();
    if (from && from != block.getPrevNode()) llvm::BlockAddress::get(&block);
  }
  llvm::InlineFunctionInfo unused;
  const bool inlined =
      llvm::InlineFunction(call, unused, false, nullptr, /*InsertLifetime=*/false).isSuccess();
  for (const llvm::BasicBlock& block : caller) {
    if (llvm::BlockAddress* address = llvm::BlockAddress::lookup(&block))
      address->destroyConstant();
  }
  return inlined;
}

// Launch values are parameters, so whatever reads them must end up inside a kernel.
Status InlineReaders(llvm::Module& module) {
  for (bool changed = true; std::exchange(changed, false);) {
    llvm::SetVector<llvm::Function*> readers;
    for (llvm::CallBase* call : CallsTo(module, kLaunchValue)) readers.insert(call->getFunction());
    for (llvm::Function* reader : readers) {
      if (reader->getCallingConv() == llvm::CallingConv::SPIR_KERNEL) continue;
      while (!reader->use_empty()) {
        auto* call = llvm::dyn_cast<llvm::CallBase>(reader->user_back());
        if (!call || call->getFunction() == reader || !InlineInSourceOrder(*call))
          return Fail(Code::kInvalidSource, "{} is recursive, which OpenCL C forbids",
                      reader->getName().str());
      }
      reader->eraseFromParent();
      changed = true;
    }
  }
  return {};
}

llvm::Constant* DynamicSharedMemory(llvm::Module& module) {
  constexpr char kName[] = "__tripod_local_arguments";
  auto* type = llvm::ArrayType::get(llvm::Type::getInt8Ty(module.getContext()), 0);
  llvm::GlobalVariable* memory = module.getOrInsertGlobal(kName, type, [&] {
    return new llvm::GlobalVariable(module, type, false, llvm::GlobalValue::ExternalLinkage,
                                    nullptr, kName, nullptr, llvm::GlobalValue::NotThreadLocal,
                                    kSharedSpace);
  });
  memory->setAlignment(llvm::Align(kLocalAlignment));
  return llvm::ConstantExpr::getAddrSpaceCast(memory,
                                              llvm::PointerType::getUnqual(module.getContext()));
}

// Vectors and structures are passed as bytes, which every target lays out alike.
bool IsPassedAsBytes(const llvm::Argument& argument) {
  return argument.hasByValAttr() || argument.getType()->isVectorTy();
}

void AdaptKernel(llvm::Function& old, const KernelDescription& description) {
  llvm::Module& module = *old.getParent();
  llvm::IRBuilder<> builder(module.getContext());
  std::vector<llvm::Type*> types;
  for (const auto [argument, info] : llvm::zip(old.args(), description.arguments)) {
    llvm::Type* type = argument.getType();
    if (type->isPointerTy()) type = builder.getPtrTy(kGlobalSpace);
    if (IsPassedAsBytes(argument)) type = builder.getPtrTy(kConstantSpace);
    if (info.kind == ArgumentInfo::kLocal) type = builder.getInt32Ty();
    if (info.kind == ArgumentInfo::kSampler) type = builder.getInt64Ty();
    types.push_back(type);
  }
  types.insert(types.end(), kLaunchValues, builder.getInt64Ty());
  auto* kernel = llvm::Function::Create(llvm::FunctionType::get(builder.getVoidTy(), types, false),
                                        old.getLinkage(), "", module);
  kernel->takeName(&old);
  kernel->setCallingConv(llvm::CallingConv::AMDGPU_KERNEL);
  kernel->addFnAttrs(llvm::AttrBuilder(module.getContext(), old.getAttributes().getFnAttrs()));
  if (const auto [x, y, z] = description.required_size; x != 0)
    kernel->addFnAttr(
        "amdgpu-flat-work-group-size",
        std::format("1,{}", std::min<uint64_t>(uint64_t{x} * y * z, kMaxBlockThreads)));
  kernel->splice(kernel->begin(), &old);

  builder.SetInsertPointPastAllocas(kernel);
  for (auto [argument, parameter, info] :
       llvm::zip(old.args(), kernel->args(), description.arguments)) {
    llvm::Value* value = &parameter;
    if (IsPassedAsBytes(argument)) {
      const llvm::Align alignment(std::min(info.size == 0 ? 1 : info.size & -info.size, 16U));
      parameter.addAttr(llvm::Attribute::getWithByRefType(
          module.getContext(), llvm::ArrayType::get(builder.getInt8Ty(), info.size)));
      parameter.addAttr(llvm::Attribute::getWithAlignment(module.getContext(), alignment));
      if (argument.hasByValAttr()) {
        llvm::AllocaInst* copy = builder.CreateAlloca(argument.getParamByValType(), 0U);
        copy->setAlignment(argument.getParamAlign().valueOrOne());
        builder.CreateMemCpy(value = copy, copy->getAlign(), &parameter, alignment, info.size);
      } else {
        value = builder.CreateAlignedLoad(argument.getType(), &parameter, alignment);
      }
    } else if (info.kind == ArgumentInfo::kLocal) {
      value = builder.CreateInBoundsPtrAdd(DynamicSharedMemory(module), &parameter);
    } else if (info.kind == ArgumentInfo::kSampler) {
      value = builder.CreateIntToPtr(&parameter, argument.getType());
    } else if (argument.getType()->isPointerTy()) {
      if (argument.hasNoAliasAttr()) parameter.addAttr(llvm::Attribute::NoAlias);
      value = builder.CreateAddrSpaceCast(&parameter, argument.getType());
    }
    argument.replaceAllUsesWith(value);
  }
  old.eraseFromParent();
}

}  // namespace

std::vector<KernelDescription> DescribeKernels(const llvm::Module& module) {
  std::vector<KernelDescription> kernels;
  for (const llvm::Function& function : module) {
    if (function.getCallingConv() != llvm::CallingConv::SPIR_KERNEL || function.isDeclaration())
      continue;
    KernelDescription& kernel = kernels.emplace_back(function.getName().str());
    for (const llvm::Argument& argument : function.args())
      kernel.arguments.push_back(DescribeArgument(argument));
    std::vector<std::string> attributes;
    if (const llvm::MDNode* hint = function.getMetadata("vec_type_hint"))
      attributes.push_back(std::format("vec_type_hint({})", TypeHint(*hint)));
    for (const std::string_view name : {"work_group_size_hint", "reqd_work_group_size"}) {
      const llvm::MDNode* node = function.getMetadata(name);
      if (!node) continue;
      const std::array size = {NumberAt(*node, 0), NumberAt(*node, 1), NumberAt(*node, 2)};
      attributes.push_back(std::format("{}({},{},{})", name, size[0], size[1], size[2]));
      if (name.starts_with("reqd")) kernel.required_size = size;
    }
    kernel.attributes = llvm::join(attributes, " ");
  }
  return kernels;
}

Status AdaptKernels(llvm::Module& module, const std::vector<KernelDescription>& kernels) {
  return InlineReaders(module).transform([&] {
    for (const KernelDescription& kernel : kernels)
      AdaptKernel(*module.getFunction(kernel.name), kernel);
    for (llvm::CallBase* call : CallsTo(module, kLaunchValue)) {
      llvm::Function& kernel = *call->getFunction();
      const uint64_t which = llvm::cast<llvm::ConstantInt>(call->getArgOperand(0))->getZExtValue();
      call->replaceAllUsesWith(kernel.getArg(kernel.arg_size() - kLaunchValues + which));
      call->eraseFromParent();
    }
  });
}

}  // namespace tripod::opencl
