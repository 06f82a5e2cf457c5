// Modules, which a program loads as it runs, and the variables of all device code.

#include <algorithm>

#include "runtime/hip/api.h"
#include "runtime/hip/module.h"

namespace tripod::hip {
namespace {

struct Modules : HandleTable<hipModule_t, Module> {
  Modules() : HandleTable("module") {}
};

hipModule_t Add(std::shared_ptr<Module> module) {
  return Lasting<Modules>().Add(std::move(module));
}

}  // namespace

extern "C" {

hipError_t hipModuleLoad(hipModule_t* module, const char* path) {
  return Api(__func__, module, path).Needs(path).Store(module, [&](Thread& thread) {
    return Module::FromFile(thread, path).transform(Add);
  });
}

hipError_t hipModuleLoadData(hipModule_t* module, const void* image) {
  return Api(__func__, module, image).Needs(image).Store(module, [&](Thread& thread) {
    return Module::FromImage(thread, image).transform(Add);
  });
}

// The options are those of NVIDIA's compiler, and AMD's runtime ignores them too.
hipError_t hipModuleLoadDataEx(hipModule_t* module, const void* image, unsigned count,
                               hipJitOption* options, void** values) {
  return Api(__func__, module, image, count, options, values)
      .Needs(image)
      .Store(module,
             [&](Thread& thread) { return Module::FromImage(thread, image).transform(Add); });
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
        [&](const auto& found) { return found->FindKernel(name); });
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
