// The kernels and variables that a program's binaries register as they load.

#include "runtime/hip/registry.h"

namespace tripod::hip {

Registry& Registry::Get() {
  static auto& registry = *new Registry;
  return registry;
}

void Registry::RemoveBinary(std::unique_ptr<Binary> binary) {
  {
    const std::scoped_lock lock(mutex_);
    const auto remove = [](auto& table, const void* handle, auto is_its) {
      const auto found = table.find(handle);
      if (found == table.end()) return;
      found->second.remove_if(is_its);
      if (found->second.empty()) table.erase(found);
    };
    for (const void* handle : binary->handles) {
      remove(functions_, handle,
             [&](const Function& each) { return &each.program() == &binary->program; });
      remove(variables_, handle, [&](const Variable& each) { return each.binary == binary.get(); });
    }
    for (const auto& [memory, start] : binary->exposed) memory->Forget(start);
  }
  binary->program.Unload();
}

void Registry::AddFunction(Binary& binary, const void* handle, const char* name) {
  const std::scoped_lock lock(mutex_);
  binary.handles.push_back(handle);
  functions_[handle].emplace_back(binary.program, name);
}

void Registry::AddVariable(Binary& binary, const void* handle, const char* name) {
  const std::scoped_lock lock(mutex_);
  binary.handles.push_back(handle);
  variables_[handle].push_back({.binary = &binary, .name = name});
}

Result<Function*> Registry::FindFunction(const void* handle) {
  const std::shared_lock lock(mutex_);
  const auto found = functions_.find(handle);
  if (found == functions_.end()) return Fail(Code::kInvalidFunction, "{} is not a kernel", handle);
  return &found->second.front();
}

Result<std::span<std::byte>> Registry::FindVariable(Memory& memory, Device& device,
                                                    const void* handle) {
  std::unique_lock lock(mutex_);
  const auto found = variables_.find(handle);
  if (found == variables_.end())
    return Fail(Code::kInvalidSymbol, "{} is not a device variable", handle);
  const Variable& variable = found->second.front();
  lock.unlock();
  return variable.binary->program.GetVariable(device, variable.name)
      .transform([&](std::span<std::byte> bytes) {
        memory.AddVariable(device, bytes);
        lock.lock();
        variable.binary->exposed.emplace(&memory, bytes.data());
        return bytes;
      });
}

}  // namespace tripod::hip
