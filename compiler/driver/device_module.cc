// What one pass of clang has made of one source's device code.

#include "compiler/driver/device_module.h"

#include <llvm/IR/Module.h>

#include "compiler/frontend/link_image.h"
#include "compiler/ir/context.h"
#include "formats/image.h"
#include "formats/offload_bundle.h"
#include "formats/relocatable.h"

namespace tripod {
namespace {

// Named metadata of two strings: the processor, and the source's identity.
constexpr char kLabel[] = "tripod.processor";

llvm::StringRef PartOfLabel(const llvm::Module& module, unsigned index) {
  const llvm::NamedMDNode* list = module.getNamedMetadata(kLabel);
  const llvm::MDNode* label = list && list->getNumOperands() != 0 ? list->getOperand(0) : nullptr;
  if (!label || index >= label->getNumOperands()) return "";
  const auto* part = llvm::dyn_cast_or_null<llvm::MDString>(label->getOperand(index));
  return part ? part->getString() : "";
}

}  // namespace

Result<std::vector<std::string>> Label(std::span<const DeviceModule> modules) {
  if (modules.size() == 1 && !modules.front().processor) return std::vector{modules.front().bytes};
  const std::string source = HashOfBitcode(modules.front().bytes);
  std::vector<std::string> bitcodes;
  for (const DeviceModule& each : modules) {
    Context context;
    const auto module = context.Read(each.bytes);
    if (!module) return Propagate(module);
    llvm::LLVMContext& inner = context.llvm();
    (*module)->getOrInsertNamedMetadata(kLabel)->addOperand(llvm::MDNode::get(
        inner, {llvm::MDString::get(inner, each.tag()), llvm::MDString::get(inner, source)}));
    bitcodes.push_back(WriteBitcode(**module));
  }
  return bitcodes;
}

Result<std::string> LabelAsOne(std::span<const DeviceModule> modules) {
  if (modules.size() == 1) return Label(modules).transform([](auto all) { return all.front(); });
  return Label(modules).transform([&](const std::vector<std::string>& bitcodes) {
    std::vector<std::string> ids;
    for (const DeviceModule& each : modules) ids.push_back(Tagged(kRelocatableId, each.tag()));
    std::vector<BundleEntry> entries;
    for (const auto [id, bitcode] : llvm::zip(ids, bitcodes)) entries.emplace_back(id, bitcode);
    return WriteBundle(entries);
  });
}

Result<std::vector<DeviceModule>> ReadLabels(std::span<const std::string> bitcodes) {
  std::vector<DeviceModule> modules;
  for (const std::string& bitcode : bitcodes) {
    Context context;
    const auto module = context.Read(bitcode, /*lazily=*/true);
    if (!module) return Propagate(module);
    const llvm::StringRef name = PartOfLabel(**module, 0);
    const llvm::StringRef source = PartOfLabel(**module, 1);
    if (!name.empty() && !FindProcessor(name))
      return Fail(Code::kInvalidImage, "the device code is for {}: upgrade Tripod", name.str());
    modules.emplace_back(FindProcessor(name),
                         source.empty() ? std::to_string(modules.size()) : source.str(), bitcode);
  }
  return modules;
}

}  // namespace tripod
