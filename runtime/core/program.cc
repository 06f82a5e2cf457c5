// A bundle of device code, and what has been loaded from it on each device.

#include "runtime/core/program.h"

#include <algorithm>

#include "support/demangle.h"

namespace tripod {

Result<const FatBinary*> Program::BinaryFor(Device& device) {
  const std::scoped_lock lock(mutex_);
  std::unique_ptr<FatBinary>& binary =
      binaries_[{device.info().backend, device.info().target.Name()}];
  if (binary) return binary.get();
  return ReadLoadedCode(bundle_)
      .and_then([&](const Bundle& bundle) { return FatBinary::Open(bundle, device.backend()); })
      .transform([&](std::unique_ptr<FatBinary> opened) -> const FatBinary* {
        binary = std::move(opened);
        return binary.get();
      });
}

Result<Program::Opened> Program::Open(Device& device) {
  return BinaryFor(device).transform([&](const FatBinary* binary) {
    const std::scoped_lock lock(mutex_);
    std::weak_ptr<backend::Module>& module = modules_[&device];
    if (module.expired()) module = device.CreateModule(*binary);
    return Opened{binary, module.lock()};
  });
}

void Program::BindManaged(const std::string& name, void* address) {
  const std::scoped_lock lock(mutex_);
  managed_[name] = address;
}

Status Program::SetManaged(Device& device, const Opened& opened, int group) {
  const std::scoped_lock lock(mutex_);
  if (managed_.empty() || groups_set_.contains({device.epoch(), group})) return {};
  for (const VariableInfo& variable : opened.binary->manifest().variables) {
    const auto found = managed_.find(variable.name);
    if (variable.group != group || found == managed_.end()) continue;
    Status set = opened.module->GetVariable(variable).and_then([&](void* address) {
      return device.backend().allocator().Write(address, static_cast<void*>(&found->second),
                                                sizeof(void*));
    });
    if (!set) return set;
  }
  groups_set_.emplace(device.epoch(), group);
  return {};
}

KernelProfile* Program::ProfileOf(Device& device, const Opened& opened, const KernelInfo& kernel) {
  const std::scoped_lock lock(mutex_);
  const auto [entry, is_new] = profiles_.try_emplace({device.epoch(), &kernel});
  if (is_new) entry->second = KernelProfile::Create(device, *opened.binary, opened.module, kernel);
  return entry->second.get();
}

Result<LoadedKernel> Program::GetKernel(Device& device, const std::string& name,
                                        const std::optional<backend::Extent>& block) {
  const Result<Opened> opened = Open(device);
  if (!opened) return Propagate(opened);
  const KernelInfo* info = opened->binary->FindKernel(name);
  if (!info) return Fail(Code::kInvalidFunction, "the device code has no such kernel");
  backend::Module& module = *opened->module;
  return (block ? module.GetKernel(*info, *block) : module.GetOutline(*info))
      .and_then([&](const backend::Kernel* code) {
        return SetManaged(device, *opened, info->group).transform([&] {
          return LoadedKernel{
              .info = info, .code = code, .profile = ProfileOf(device, *opened, *info)};
        });
      });
}

void Program::LoadAhead(Device& device, const std::string& kernel, backend::Compiler compiler) {
  const Result<Opened> opened = Open(device);
  const KernelInfo* info = opened ? opened->binary->FindKernel(kernel) : nullptr;
  if (!info || !opened->module->LoadAhead(*info, compiler)) return;
  if (KernelProfile* profile = ProfileOf(device, *opened, *info)) profile->LoadAhead();
}

Result<std::span<std::byte>> Program::GetVariable(Device& device, const std::string& name) {
  const Result<Opened> opened = Open(device);
  if (!opened) return Propagate(opened);
  const std::vector<VariableInfo>& variables = opened->binary->manifest().variables;
  const auto found = std::ranges::find(variables, name, &VariableInfo::name);
  if (found == variables.end())
    return Fail(Code::kInvalidSymbol, "the device code has no variable {}", name);
  return opened->module->GetVariable(*found).transform(
      [&](void* address) { return std::span(static_cast<std::byte*>(address), found->size); });
}

Program::~Program() {
  for (auto& [key, profile] : profiles_) {
    if (profile) profile->Close();
  }
  for (auto& [device, module] : modules_) device->DestroyModule(module.lock());
}

bool Program::IsLoaded() {
  const std::scoped_lock lock(mutex_);
  return !modules_.empty();
}

Result<const Manifest*> Program::GetManifest(Device& device) {
  return BinaryFor(device).transform([](const FatBinary* binary) { return &binary->manifest(); });
}

std::string Function::Demangled() const { return Demangle(name_); }

Result<LoadedKernel> Function::Load(Device& device, const std::optional<backend::Extent>& block) {
  const std::scoped_lock lock(mutex_);
  Use& last = block ? last_launch_ : last_query_;
  if (last.device_epoch == device.epoch() && last.block == block) return last.kernel;
  return program_->GetKernel(device, name_, block).transform([&](const LoadedKernel& kernel) {
    last = {.device_epoch = device.epoch(), .block = block, .kernel = kernel};
    return kernel;
  });
}

}  // namespace tripod
