// A bundle of device code, and what has been loaded from it on each device.

#include "runtime/core/program.h"

#include <algorithm>

#include "support/demangle.h"

namespace tripod {

Status Program::Open(Device& device) {
  if (!binary_) {
    auto binary = ReadLoadedCode(bundle_).and_then(FatBinary::Open);
    if (!binary) return Propagate(binary);
    binary_ = *std::move(binary);
  }
  if (introduced_.contains(&device)) return {};
  return binary_->Introduce(device.backend()).transform([&] {
    introduced_.insert(&device);
    for (const KernelInfo& kernel : binary_->manifest().kernels) kernels_[kernel.name] = &kernel;
  });
}

backend::Module& Program::ModuleOn(Device& device) {
  std::weak_ptr<backend::Module>& module = modules_[&device];
  if (module.expired()) module = device.CreateModule(*binary_);
  return *module.lock();
}

void Program::BindManaged(const std::string& name, void* address) {
  const std::scoped_lock lock(mutex_);
  managed_[name] = address;
}

Status Program::SetManaged(Device& device, int group) {
  if (managed_.empty() || groups_set_.contains({device.epoch(), group})) return {};
  for (const VariableInfo& variable : binary_->manifest().variables) {
    const auto found = managed_.find(variable.name);
    if (variable.group != group || found == managed_.end()) continue;
    Status set = ModuleOn(device).GetVariable(variable).and_then([&](void* address) {
      return device.backend().allocator().Write(address, static_cast<void*>(&found->second),
                                                sizeof(void*));
    });
    if (!set) return set;
  }
  groups_set_.emplace(device.epoch(), group);
  return {};
}

Result<LoadedKernel> Program::GetKernel(Device& device, const std::string& name,
                                        const backend::Extent& block) {
  const std::scoped_lock lock(mutex_);
  if (const Status opened = Open(device); !opened) return Propagate(opened);
  const auto found = kernels_.find(name);
  if (found == kernels_.end())
    return Fail(Code::kInvalidFunction, "the device code has no such kernel");
  return SetManaged(device, found->second->group)
      .and_then([&] { return ModuleOn(device).GetKernel(*found->second, block); })
      .transform([&](const backend::Kernel* code) {
        return LoadedKernel{.info = found->second, .code = code};
      });
}

void Program::LoadAhead(Device& device, const std::string& kernel) {
  const std::scoped_lock lock(mutex_);
  if (Open(device) && kernels_.contains(kernel)) ModuleOn(device).LoadAhead(*kernels_[kernel]);
}

Result<std::span<std::byte>> Program::GetVariable(Device& device, const std::string& name) {
  const std::scoped_lock lock(mutex_);
  if (const Status opened = Open(device); !opened) return Propagate(opened);
  const std::vector<VariableInfo>& variables = binary_->manifest().variables;
  const auto found = std::ranges::find(variables, name, &VariableInfo::name);
  if (found == variables.end())
    return Fail(Code::kInvalidSymbol, "the device code has no variable {}", name);
  return ModuleOn(device).GetVariable(*found).transform(
      [&](void* address) { return std::span(static_cast<std::byte*>(address), found->size); });
}

Program::~Program() {
  for (auto& [device, module] : modules_) device->DestroyModule(module.lock());
}

bool Program::IsLoaded() {
  const std::scoped_lock lock(mutex_);
  return !modules_.empty();
}

Result<const Manifest*> Program::GetManifest(Device& device) {
  const std::scoped_lock lock(mutex_);
  return Open(device).transform([&] { return &binary_->manifest(); });
}

std::string Function::Demangled() const { return Demangle(name_); }

Result<LoadedKernel> Function::Load(Device& device, const backend::Extent& block) {
  const std::scoped_lock lock(mutex_);
  if (last_.device_epoch == device.epoch() && last_.block == block) return last_.kernel;
  return program_->GetKernel(device, name_, block).transform([&](const LoadedKernel& kernel) {
    last_ = {.device_epoch = device.epoch(), .block = block, .kernel = kernel};
    return kernel;
  });
}

}  // namespace tripod
