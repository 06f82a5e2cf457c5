// The calls that clang puts in each binary's constructor and destructor.

#include <hip/detail/api.h>

#include <cstring>

#include "runtime/core/processors.h"
#include "runtime/hip/lifetime.h"
#include "runtime/hip/registry.h"
#include "runtime/hip/thread.h"

using tripod::hip::Registry;

namespace {

struct FatBinaryWrapper {
  uint32_t magic;
  uint32_t version;
  const void* bundle;
};

Registry::Binary& BinaryOf(void** handle) { return *reinterpret_cast<Registry::Binary*>(handle); }

}  // namespace

extern "C" {

void** __hipRegisterFatBinary(const FatBinaryWrapper* wrapper) {
  tripod::NoteBundle(wrapper->bundle);
  return reinterpret_cast<void**>(
      new Registry::Binary{.program = std::make_shared<tripod::Program>(wrapper->bundle)});
}

void __hipUnregisterFatBinary(void** binary) {
  if (tripod::hip::IsStranded()) return;
  tripod::ForgetBundle(BinaryOf(binary).program->bundle());
  Registry::Get().RemoveBinary(BinaryOf(binary));
  // Code that may still be running stays loaded.
  if (!BinaryOf(binary).program->IsLoaded() || tripod::hip::AwaitDevicesBriefly())
    delete &BinaryOf(binary);
}

// Clang passes more arguments to these two, which repeat what the manifest says or are constants.

void __hipRegisterFunction(void** binary, const void* handle, const char* /*alias*/,
                           const char* name) {
  Registry::Get().AddFunction(BinaryOf(binary), handle, name);
}

void __hipRegisterVar(void** binary, const void* handle, const char* /*alias*/, const char* name) {
  Registry::Get().AddVariable(BinaryOf(binary), handle, name);
}

// A texture reference is a device variable, which binding fills.
void __hipRegisterTexture(void** binary, const void* handle, const char* alias, const char* name) {
  __hipRegisterVar(binary, handle, alias, name);
}
// No call of HIP's takes a surface reference.
void __hipRegisterSurface() {}

// The host reads the variable through `*pointer`, with no call to warn of it, so unlike the rest
// this starts the runtime. Without a device the variable stays where it is, for the host alone.
void __hipRegisterManagedVar(void** binary, void** pointer, void* initial, const char* name,
                             size_t bytes) {
  // With -fgpu-rdc, or for an inline variable, several files register one.
  if (!*pointer) {
    *pointer = tripod::hip::Process::Get()
                   .and_then([&](tripod::hip::Process* process) {
                     tripod::Platform& platform = *process->platform;
                     return platform.Allocate(**platform.GetDevice(0), bytes,
                                              tripod::backend::MemoryKind::kManaged, 0,
                                              tripod::Allocation::kVariable);
                   })
                   .transform([&](void* managed) { return std::memcpy(managed, initial, bytes); })
                   .value_or(initial);
  }
  BinaryOf(binary).program->BindManaged(name, *pointer);
}

}  // extern "C"
