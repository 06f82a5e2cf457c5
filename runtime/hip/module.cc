// Device code that a program loads as it runs.

#include "runtime/hip/module.h"

#include <algorithm>

#include "formats/offload_bundle.h"
#include "runtime/hip/texture.h"
#include "support/file.h"

namespace tripod::hip {
namespace {

// Clang makes a __managed__ variable a pointer, with its first value beside it in NAME.managed.
Status AddManaged(const Thread& thread, Module& module, const VariableInfo& initial) {
  constexpr std::string_view kSuffix = ".managed";
  if (!initial.name.ends_with(kSuffix)) return {};
  const std::string name = initial.name.substr(0, initial.name.size() - kSuffix.size());
  return Both(module.binary.program->GetVariable(thread.device(), initial.name),
              thread.device().SideStream(), [&](std::span<std::byte> value, const auto& stream) {
                return thread.platform()
                    .Allocate(thread.device(), value.size(), backend::MemoryKind::kManaged, 0,
                              Allocation::kVariable)
                    .and_then([&](void* start) {
                      module.managed[name] = {static_cast<std::byte*>(start), value.size()};
                      module.binary.program->BindManaged(name, start);
                      return stream->queue()
                          .Enqueue(backend::Copy{{start}, {value.data()}, value.size()})
                          .and_then([&] { return stream->Synchronize(); });
                    });
              });
}

Result<std::shared_ptr<Module>> Load(const Thread& thread, std::string bytes) {
  if (const auto whole = ReadCode(bytes); !whole) return Propagate(whole);
  auto module = std::make_shared<Module>(
      &thread.memory(), Registry::Binary{.program = std::make_shared<Program>(std::move(bytes))});
  const Result<const Manifest*> manifest = module->binary.program->GetManifest(thread.device());
  if (!manifest) return Propagate(manifest);
  module->manifest = *manifest;
  for (const VariableInfo& variable : module->manifest->variables) {
    if (const Status added = AddManaged(thread, *module, variable); !added) return Propagate(added);
  }
  return module;
}

}  // namespace

Result<std::shared_ptr<Module>> Module::FromFile(const Thread& thread, const char* path) {
  if (*path == '\0') return InvalidValue("the path is empty");
  Result<std::string> bytes = ReadFile(path);
  if (!bytes) return Fail(Code::kFileNotFound, "{}", bytes.error().message);
  return Load(thread, *std::move(bytes));
}

Result<std::shared_ptr<Module>> Module::FromImage(const Thread& thread, const void* image) {
  return ReadLoadedCode(image).and_then(
      [&](const Bundle& bundle) { return Load(thread, std::string(bundle.stored)); });
}

Module::~Module() {
  for (const auto& [name, reference] : textures) {
    std::ignore = Texture::Destroy(*memory, reference.textureObject);
    std::ignore = Lasting<BorderColors>().Erase(&reference);
  }
  Registry::Get().RemoveBinary(binary);
  // A fault of the device is told by the next wait.
  for (const auto& [name, bytes] : managed)
    std::ignore = memory->Free(bytes.data(), Allocation::kVariable);
}

Result<hipFunction_t> Module::FindKernel(const std::string& name) {
  if (std::ranges::contains(manifest->kernels, name, &KernelInfo::name))
    return Registry::Get().Name(binary, name);
  return Fail(name.empty() ? Code::kInvalidValue : Code::kNotFound, "the module has no kernel '{}'",
              name);
}

}  // namespace tripod::hip
