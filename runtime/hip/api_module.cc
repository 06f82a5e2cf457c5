// Modules, which a program loads as it runs, and the variables of all device code.

#include <algorithm>
#include <cstring>

#include "formats/offload_bundle.h"
#include "runtime/hip/api.h"
#include "runtime/hip/registry.h"
#include "runtime/hip/texture.h"
#include "support/file.h"

namespace tripod::hip {
namespace {

struct Module {
  ~Module() {
    for (const auto& [name, reference] : textures)
      std::ignore = Texture::Destroy(*memory, reference.textureObject);
    Registry::Get().RemoveBinary(binary);
    // A fault of the device is told by the next wait.
    for (const auto& [name, bytes] : managed)
      std::ignore = memory->Free(bytes.data(), Allocation::kVariable);
  }

  Memory* memory;
  Registry::Binary binary;
  const Manifest* manifest = nullptr;
  std::map<std::string, std::span<std::byte>> managed;
  std::mutex mutex;  // Guards `textures`.
  std::map<std::string, textureReference> textures;
};

struct Modules : HandleTable<hipModule_t, Module> {
  Modules() : HandleTable("module") {}
};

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

Result<hipModule_t> Load(const Thread& thread, std::string bytes) {
  if (const auto whole = ReadCode(bytes); !whole) return Propagate(whole);
  const auto module = std::make_shared<Module>(
      &thread.memory(), Registry::Binary{.program = std::make_shared<Program>(std::move(bytes))});
  const Result<const Manifest*> manifest = module->binary.program->GetManifest(thread.device());
  if (!manifest) return Propagate(manifest);
  module->manifest = *manifest;
  for (const VariableInfo& variable : module->manifest->variables) {
    if (const Status added = AddManaged(thread, *module, variable); !added) return Propagate(added);
  }
  return Lasting<Modules>().Add(module);
}

// The program may free its image as soon as the call returns.
Result<hipModule_t> LoadImage(const Thread& thread, const void* image) {
  return ReadLoadedCode(image).and_then(
      [&](const Bundle& bundle) { return Load(thread, std::string(bundle.stored)); });
}

}  // namespace

extern "C" {

hipError_t hipModuleLoad(hipModule_t* module, const char* path) {
  return Api(__func__, module, path)
      .Needs(path)
      .Store(module, [&](Thread& thread) -> Result<hipModule_t> {
        if (*path == '\0') return InvalidValue("the path is empty");
        Result<std::string> bytes = ReadFile(path);
        if (!bytes) return Fail(Code::kFileNotFound, "{}", bytes.error().message);
        return Load(thread, *std::move(bytes));
      });
}

hipError_t hipModuleLoadData(hipModule_t* module, const void* image) {
  return Api(__func__, module, image).Needs(image).Store(module, [&](Thread& thread) {
    return LoadImage(thread, image);
  });
}

// The options are those of NVIDIA's compiler, and AMD's runtime ignores them too.
hipError_t hipModuleLoadDataEx(hipModule_t* module, const void* image, unsigned count,
                               hipJitOption* options, void** values) {
  return Api(__func__, module, image, count, options, values)
      .Needs(image)
      .Store(module, [&](Thread& thread) { return LoadImage(thread, image); });
}

hipError_t hipModuleLoadFatBinary(hipModule_t* module, const void* image) {
  return hipModuleLoadData(module, image);
}

hipError_t hipModuleUnload(hipModule_t module) {
  return Api(__func__, module)([&](Thread&) {
    return Lasting<Modules>().Erase(module).or_else(
        Recode(Code::kInvalidHandle, module ? Code::kNotFound : Code::kInvalidHandle));
  });
}

hipError_t hipModuleGetFunction(hipFunction_t* function, hipModule_t module, const char* name) {
  return Api(__func__, function, module, name).Needs(name).Store(function, [&](Thread&) {
    return Lasting<Modules>().Find(module).and_then(
        [&](const auto& found) -> Result<hipFunction_t> {
          if (std::ranges::contains(found->manifest->kernels, std::string(name), &KernelInfo::name))
            return Registry::Get().Name(found->binary, name);
          return Fail(*name == '\0' ? Code::kInvalidValue : Code::kNotFound,
                      "the module has no kernel '{}'", name);
        });
  });
}

hipError_t hipModuleGetTexRef(textureReference** reference, hipModule_t module, const char* name) {
  return Api(__func__, reference, module, name).Needs(name).Store(reference, [&](Thread&) {
    return Lasting<Modules>().Find(module).and_then(
        [&](const auto& found) -> Result<textureReference*> {
          const auto& variables = found->manifest->variables;
          const auto variable =
              std::ranges::find(variables, std::string(name), &VariableInfo::name);
          if (variable == variables.end() || variable->size != sizeof(textureReference))
            return Fail(*name == '\0' ? Code::kInvalidValue : Code::kNotFound,
                        "the module has no texture '{}'", name);
          const std::scoped_lock lock(found->mutex);
          const auto [entry, is_new] = found->textures.try_emplace(
              name, textureReference{.numChannels = 1, .format = HIP_AD_FORMAT_FLOAT});
          if (is_new) Registry::Get().AddVariable(found->binary, &entry->second, name);
          return &entry->second;
        });
  });
}

hipError_t hipModuleGetFunctionCount(unsigned* count, hipModule_t module) {
  return Api(__func__, count, module).Store(count, [&](Thread&) {
    return Lasting<Modules>().Find(module).transform(
        [](const auto& found) { return found->manifest->kernels.size(); });
  });
}

hipError_t hipModuleGetGlobal(hipDeviceptr_t* pointer, size_t* bytes, hipModule_t module,
                              const char* name) {
  return Api(__func__, pointer, bytes, module, name).Needs(name)([&](Thread& thread) {
    return Lasting<Modules>()
        .Find(module)
        .and_then([&](const auto& found) -> Result<std::span<std::byte>> {
          if (*name == '\0' || (!pointer && !bytes))
            return InvalidValue("the name is empty, or nothing is asked for");
          if (found->managed.contains(name)) return found->managed.at(name);
          return Registry::Get().Expose(thread, found->binary, name);
        })
        .transform([&](std::span<std::byte> variable) {
          StoreIfWanted(pointer, variable.data());
          StoreIfWanted(bytes, variable.size());
        })
        .or_else(Recode(Code::kInvalidSymbol, Code::kNotFound));
  });
}

hipError_t hipGetSymbolAddress(void** pointer, const void* symbol) {
  return Api(__func__, pointer, symbol).Store(pointer, [&](Thread& thread) {
    return Registry::Get()
        .FindVariable(thread, symbol)
        .transform([](std::span<std::byte> variable) { return variable.data(); });
  });
}

hipError_t hipGetSymbolSize(size_t* bytes, const void* symbol) {
  return Api(__func__, bytes, symbol).Store(bytes, [&](Thread& thread) {
    return Registry::Get()
        .FindVariable(thread, symbol)
        .transform([](std::span<std::byte> variable) { return variable.size(); });
  });
}

}  // extern "C"
}  // namespace tripod::hip
