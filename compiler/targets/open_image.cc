// A portable image that is read once.

#include "compiler/targets/open_image.h"

#include <llvm/IR/Constants.h>
#include <llvm/IR/DebugInfoMetadata.h>
#include <llvm/IR/Module.h>
#include <llvm/Transforms/Utils/Cloning.h>

#include "compiler/ir/conventions.h"
#include "compiler/ir/guard.h"
#include "compiler/ir/references.h"

namespace tripod {
namespace {

using llvm::Function;
using llvm::GlobalObject;
using llvm::GlobalVariable;

// Metadata may name what no code needs.
struct DropOthers final : llvm::ValueMaterializer {
  llvm::Value* materialize(llvm::Value* value) override {
    return llvm::isa<llvm::GlobalValue>(value) ? llvm::PoisonValue::get(value->getType()) : nullptr;
  }
};

GlobalObject* Declare(const GlobalObject& old, llvm::Module& module) {
  if (const auto* function = llvm::dyn_cast<Function>(&old)) {
    Function* copy = Function::Create(function->getFunctionType(), old.getLinkage(),
                                      old.getAddressSpace(), old.getName(), &module);
    copy->copyAttributesFrom(function);
    return copy;
  }
  const auto& variable = llvm::cast<GlobalVariable>(old);
  auto* copy = new GlobalVariable(module, old.getValueType(), variable.isConstant(),
                                  old.getLinkage(), nullptr, old.getName(), nullptr,
                                  old.getThreadLocalMode(), old.getAddressSpace());
  copy->copyAttributesFrom(&variable);
  return copy;
}

// Unlike LLVM's CloneModule, this takes no time for what it leaves out.
std::string WriteOnly(const llvm::Module& whole, llvm::ArrayRef<GlobalObject*> objects) {
  llvm::Module part("", whole.getContext());
  part.setSourceFileName(whole.getSourceFileName());
  part.setTargetTriple(whole.getTargetTriple());
  part.setDataLayout(whole.getDataLayout());
  llvm::ValueToValueMapTy map;
  DropOthers drop;
  for (const GlobalObject* object : objects) map[object] = Declare(*object, part);
  for (GlobalObject* object : objects) {
    if (object->isDeclaration()) continue;
    if (const auto* variable = llvm::dyn_cast<GlobalVariable>(object)) {
      llvm::cast<GlobalVariable>(map[object])
          ->setInitializer(llvm::MapValue(variable->getInitializer(), map));
      continue;
    }
    auto* function = llvm::cast<Function>(object);
    auto* copy = llvm::cast<Function>(map[object]);
    for (auto [from, to] : llvm::zip(function->args(), copy->args())) map[&from] = &to;
    llvm::SmallVector<llvm::ReturnInst*> returns;
    llvm::CloneFunctionInto(copy, function, map, llvm::CloneFunctionChangeType::ClonedModule,
                            returns, "", nullptr, nullptr, &drop);
  }
  for (const llvm::NamedMDNode& list : whole.named_metadata()) {
    for (const llvm::MDNode* node : list.operands()) {
      if (llvm::isa<llvm::DICompileUnit>(node) && !map.getMappedMD(node)) continue;
      part.getOrInsertNamedMetadata(list.getName())
          ->addOperand(llvm::MapMetadata(node, map, llvm::RF_None, nullptr, &drop));
    }
  }
  return WriteBitcode(part);
}

}  // namespace

OpenImage::OpenImage(std::string_view bitcode) : bitcode_(bitcode) {}

OpenImage::~OpenImage() {
  // What a fatal error has left may not survive its destructor.
  if (!health_) std::ignore = module_.release();
}

Status OpenImage::Read() {
  if (module_) return {};
  return context_.Read(bitcode_, /*lazily=*/true).transform([&](auto module) {
    module_ = std::move(module);
    for (GlobalObject& object : module_->global_objects()) {
      if (const auto group = GetMark(object, kGroupMark))
        groups_[static_cast<int>(*group)].push_back(&object);
    }
  });
}

std::vector<GlobalObject*> OpenImage::RootsOf(const Unit& unit) {
  if (!unit.kernel.empty()) {
    Function* kernel = module_->getFunction(unit.kernel);
    return kernel ? std::vector<GlobalObject*>{kernel} : std::vector<GlobalObject*>();
  }
  std::vector<GlobalObject*> roots = groups_[unit.group];
  if (IsCpuTarget(unit.target)) std::erase_if(roots, [](auto* each) { return IsKernel(*each); });
  return roots;
}

Result<std::string> OpenImage::Cut(const Unit& unit) {
  const std::scoped_lock lock(mutex_);
  Result<std::string> bitcode;
  health_ = health_.and_then([&] {
    return RunGuarded([&] {
      bitcode = Read()
                    .and_then([&] { return Reachable(RootsOf(unit)); })
                    .transform([&](const auto& objects) { return WriteOnly(*module_, objects); });
    });
  });
  return health_ ? std::move(bitcode) : Propagate(health_);
}

}  // namespace tripod
