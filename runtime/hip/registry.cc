// The kernels and variables of a program's binaries and modules.

#include "runtime/hip/registry.h"

#include <map>

#include "support/loaded_binary.h"

namespace tripod::hip {

void Registry::AddFunction(Binary& binary, const void* handle, const char* name) {
  const std::scoped_lock lock(mutex_);
  binary.handles.push_back(handle);
  entries_[handle].push_back(
      {.binary = &binary, .function = std::make_shared<Function>(binary.program, name)});
}

void Registry::AddVariable(Binary& binary, const void* handle, const char* name) {
  const std::scoped_lock lock(mutex_);
  binary.handles.push_back(handle);
  entries_[handle].push_back({.binary = &binary, .variable = name});
}

void Registry::RemoveBinary(Binary& binary) {
  const std::scoped_lock lock(mutex_);
  for (const void* handle : binary.handles) {
    entries_[handle].remove_if([&](const Entry& each) { return each.binary == &binary; });
    if (entries_[handle].empty()) entries_.erase(handle);
  }
  for (const auto& [memory, start] : binary.exposed) memory->Forget(start);
}

Result<Registry::Entry> Registry::Find(const void* handle, bool function) {
  const std::shared_lock lock(mutex_);
  const auto found = entries_.find(handle);
  if (found != entries_.end() && (found->second.front().function != nullptr) == function)
    return found->second.front();
  if (function) return Fail(Code::kInvalidFunction, "{} is not a kernel", handle);
  return Fail(Code::kInvalidSymbol, "{} is not a device variable", handle);
}

Result<std::shared_ptr<Function>> Registry::FindFunction(const void* handle) {
  return Find(handle, /*function=*/true).transform([](Entry&& entry) {
    return std::move(entry).function;
  });
}

void Registry::LoadAhead(Device& device) {
  constexpr size_t kMostKernels = 8;
  // Held throughout, so that no library can take its code away.
  const std::shared_lock lock(mutex_);
  std::vector<Function*> functions;
  for (const auto& [handle, entries] : entries_) {
    if (entries.front().function) functions.push_back(entries.front().function.get());
    if (functions.size() > kMostKernels) return;
  }
  for (Function* function : functions) function->LoadAhead(device, backend::Compiler::kAvoided);
}

// The mutex is not held while this calls the loader, under whose own lock libraries register.
void Registry::LoadBinaries(Device& device, const void* only) {
  constexpr size_t kMostKernels = 256;
  std::vector<const void*> all;
  std::shared_lock lock(mutex_);
  for (const auto& [handle, entries] : entries_) {
    if (entries.front().function) all.push_back(handle);
  }
  lock.unlock();
  std::map<const link_map*, std::vector<const void*>> binaries;
  for (const void* kernel : all) binaries[BinaryOf(kernel)].push_back(kernel);
  for (const auto& [binary, kernels] : binaries) {
    if (!binary || (only && binary != BinaryOf(only)) || kernels.size() > kMostKernels) continue;
    for (const void* kernel : kernels) {
      if (const auto function = FindFunction(kernel))
        (*function)->LoadAhead(device, backend::Compiler::kAllowed);
    }
  }
}

hipFunction_t Registry::Name(Binary& binary, const std::string& kernel) {
  const std::scoped_lock lock(mutex_);
  hipFunction_t& handle = binary.named[kernel];
  if (handle) return handle;
  handle = std::bit_cast<hipFunction_t>(++last_handle);
  binary.handles.push_back(handle);
  entries_[handle].push_back(
      {.binary = &binary, .function = std::make_shared<Function>(binary.program, kernel)});
  return handle;
}

Result<hipFunction_t> Registry::Name(const void* handle) {
  return Find(handle, /*function=*/true).transform([&](const Entry& entry) {
    return Name(*entry.binary, entry.function->name());
  });
}

Result<std::span<std::byte>> Registry::Expose(const Thread& thread, Binary& binary,
                                              const std::string& name) {
  return binary.program->GetVariable(thread.device(), name)
      .transform([&](std::span<std::byte> bytes) {
        const std::scoped_lock lock(mutex_);
        if (thread.memory().Add({.start = bytes.data(),
                                 .bytes = bytes.size(),
                                 .origin = Allocation::kVariable,
                                 .device = &thread.device()})) {
          binary.exposed.emplace(&thread.memory(), bytes.data());
        }
        return bytes;
      });
}

Result<std::span<std::byte>> Registry::FindVariable(const Thread& thread, const void* handle) {
  // The address of a __managed__ variable is that of its memory.
  const std::optional<Allocation> found = thread.memory().Find(handle);
  if (found && found->origin == Allocation::kVariable &&
      found->kind == backend::MemoryKind::kManaged && found->start == handle)
    return std::span(found->start, found->bytes);
  return Find(handle, /*function=*/false).and_then([&](const Entry& entry) {
    return Expose(thread, *entry.binary, entry.variable);
  });
}

}  // namespace tripod::hip
