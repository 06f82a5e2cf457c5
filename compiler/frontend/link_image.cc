// Makes a portable image of clang's device bitcode. The image is not optimised, so that it assumes
// nothing about a target and later releases can do better with it.

#include "compiler/frontend/link_image.h"

#include <llvm/ADT/StringExtras.h>
#include <llvm/Demangle/Demangle.h>
#include <llvm/IR/DebugInfo.h>
#include <llvm/IR/InstIterator.h>
#include <llvm/IR/Instructions.h>
#include <llvm/IR/Module.h>
#include <llvm/Support/BLAKE3.h>

#include <algorithm>
#include <array>

#include "compiler/builtins/device_library.h"
#include "compiler/frontend/close_loops.h"
#include "compiler/frontend/drop_unread_addresses.h"
#include "compiler/frontend/expand_math.h"
#include "compiler/frontend/group_state.h"
#include "compiler/frontend/name_math.h"
#include "compiler/ir/context.h"
#include "compiler/ir/conventions.h"
#include "compiler/ir/references.h"
#include "compiler/passes/check_portable.h"
#include "formats/image.h"

namespace tripod {
namespace {

// Marks the kernels and the variables that the host may name, and returns them.
std::vector<llvm::GlobalObject*> MarkRoots(llvm::Module& module) {
  std::vector<llvm::GlobalObject*> roots;
  for (llvm::Function& function : module) {
    if (function.getCallingConv() != llvm::CallingConv::AMDGPU_KERNEL) continue;
    if (function.isDeclaration()) continue;
    const llvm::StringRef bounds =
        function.getFnAttribute("amdgpu-flat-work-group-size").getValueAsString();
    uint64_t max_threads = kMaxBlockThreads;
    bounds.split(',').second.getAsInteger(10, max_threads);
    SetMark(function, kKernelMark, max_threads);
    roots.push_back(&function);
  }

  llvm::SmallVector<llvm::GlobalValue*> used;
  llvm::collectUsedGlobalVariables(module, used, /*CompilerUsed=*/true);
  const llvm::DenseSet<llvm::GlobalValue*> registered(used.begin(), used.end());
  for (llvm::GlobalVariable& variable : module.globals()) {
    if (variable.getAddressSpace() == kSharedSpace) {
      SetMark(variable, kSharedMark);
    } else if (!variable.isDeclaration() && !variable.getName().starts_with("__hip_cuid_") &&
               (variable.isExternallyInitialized() || registered.contains(&variable))) {
      SetMark(variable, kVisibleMark);
      roots.push_back(&variable);
    }
  }
  return roots;
}

Status CheckDefined(const llvm::Module& module, const llvm::Module& library) {
  constexpr auto kSupplied = std::to_array<llvm::StringRef>(
      {kCountingBarrier, kUnitId, kGridCounter, kThreadId, kBlockId, kBlockSize, kGridSize, kLaneId,
       kBarrier, kBallot, kShuffle, kAssertFail, kWarpSize, "printf", "malloc", "free"});
  std::vector<std::string> missing;
  for (const llvm::GlobalObject& object : module.global_objects()) {
    if (!object.isDeclaration() || GetMark(object, kSharedMark)) continue;
    if (object.getName().starts_with("__tripod_") && library.getFunction(object.getName()))
      continue;
    const auto* function = llvm::dyn_cast<llvm::Function>(&object);
    if ((!function || !function->isIntrinsic()) &&
        !std::ranges::contains(kSupplied, object.getName()))
      missing.push_back(llvm::demangle(object.getName()));
  }
  if (missing.empty()) return {};
  return Fail(Code::kInvalidSource,
              "undefined in device code: {} (a definition in another file needs -fgpu-rdc)",
              llvm::join(missing, ", "));
}

// Only -fgpu-allow-device-init lets a source have these.
Status RefuseConstructors(llvm::Module& module) {
  if (!module.getNamedGlobal("llvm.global_ctors")) return {};
  return Fail(Code::kNotSupported,
              "a device variable needs a constructor to run: initialise it with a constant, or in "
              "a kernel");
}

// No target combines volatile atomics.
void KeepAtomicsApart(llvm::Module& module) {
  for (llvm::Function& function : module) {
    if (!function.hasFnAttribute(kNoCombineAttribute)) continue;
    for (llvm::Instruction& instruction : llvm::instructions(function)) {
      auto* atomic = llvm::dyn_cast<llvm::AtomicRMWInst>(&instruction);
      if (atomic && atomic->isFloatingPointOperation()) atomic->setVolatile(true);
    }
  }
}

Manifest Describe(const std::vector<llvm::GlobalObject*>& roots, int groups) {
  Manifest manifest{.groups = groups};
  for (const llvm::GlobalObject* root : roots) {
    const int group = static_cast<int>(GetMark(*root, kGroupMark).value_or(kNoGroup));
    if (const auto max_threads = GetMark(*root, kKernelMark)) {
      manifest.kernels.push_back({.name = root->getName().str(),
                                  .parameters = LayOutParameters(llvm::cast<llvm::Function>(*root)),
                                  .max_threads = static_cast<uint32_t>(*max_threads),
                                  .group = group});
    } else {
      manifest.variables.push_back(
          {.name = root->getName().str(),
           .size = root->getDataLayout().getTypeAllocSize(root->getValueType()),
           .group = group});
    }
  }
  return manifest;
}

struct ImagePipeline final : Pipeline {
  ImagePipeline(Context& context, llvm::Module& module, const llvm::Module& library)
      : Pipeline(Passes(), context, module, "image"), library(library) {}

  static PassList Passes();

  const llvm::Module& library;
  std::vector<llvm::GlobalObject*> roots;
  int groups = 0;
};

Status KeepRoots(ImagePipeline& image) {
  llvm::Module& module = image.module();
  for (llvm::GlobalAlias& alias : llvm::make_early_inc_range(module.aliases())) {
    alias.replaceAllUsesWith(alias.getAliasee());
    alias.eraseFromParent();
  }
  for (llvm::GlobalObject& object : module.global_objects()) object.setComdat(nullptr);
  image.roots = MarkRoots(module);
  return KeepOnly(module, image.roots);
}

PassList ImagePipeline::Passes() {
  // clang-format off
  static const auto& passes = *new std::vector<Pass>{
      Required("close-loops", CloseLoops),
      Required("refuse-constructors", RefuseConstructors),
      Required("expand-math", ExpandMath),
      Required("name-math", [](ImagePipeline& p) { NameMath(p.module(), p.library); }),
      Required("keep-atomics-apart", KeepAtomicsApart),
      Required("drop-unread-addresses", DropUnreadAddresses),
      Required("keep-roots", KeepRoots),
      // No target uses more, and the rest may be most of the image.
      Required("keep-line-tables", [](llvm::Module& m) { llvm::stripNonLineTableDebugInfo(m); }),
      Required("check-defined", [](ImagePipeline& p) { return CheckDefined(p.module(), p.library); }),
      Required("group-state", [](ImagePipeline& p) { return GroupState(p.module()).transform([&](int groups) { p.groups = groups; }); }),
  };
  // clang-format on
  return passes;
}

Result<LinkedImage> Finish(Context& context, llvm::Module& module, const llvm::Module& library) {
  ImagePipeline image(context, module, library);
  return image.Run()
      .and_then([&] { return FindOnlyOnAmd(context, module); })
      .transform([&](std::set<std::string> only_on_amd) {
        const std::string bitcode = WriteBitcode(module);
        return LinkedImage{WritePortableImage({.manifest = Describe(image.roots, image.groups),
                                               .hash = HashOfBitcode(bitcode),
                                               .bitcode = bitcode}),
                           std::move(only_on_amd)};
      });
}

}  // namespace

std::unique_ptr<Pipeline> CreateImagePipeline(Context& context, llvm::Module& module,
                                              const llvm::Module& library) {
  return std::make_unique<ImagePipeline>(context, module, library);
}

std::string HashOfBitcode(std::string_view bitcode) {
  return llvm::toHex(llvm::BLAKE3::hash<16>(llvm::arrayRefFromStringRef(bitcode)),
                     /*LowerCase=*/true);
}

Result<LinkedImage> LinkImage(std::span<const std::string_view> modules) {
  Context context;
  const auto module = context.Read(modules.front());
  if (!module) return Propagate(module);
  for (const std::string_view other : modules.subspan(1)) {
    if (const Status linked = context.Link(**module, other); !linked) return Propagate(linked);
  }
  return context.Read(CommonLibrary(), /*lazily=*/true).and_then([&](const auto& library) {
    return Finish(context, **module, *library);
  });
}

}  // namespace tripod
