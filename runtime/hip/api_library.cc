// Libraries: modules whose kernels any launch takes, on any device.

#include <algorithm>
#include <ranges>

#include "runtime/hip/api.h"
#include "runtime/hip/module.h"

namespace tripod::hip {
namespace {

// HIP loads a library at its first use, so that is where a damaged image is reported.
using Library = Result<std::shared_ptr<Module>>;

struct Libraries : HandleTable<hipLibrary_t, Library> {
  Libraries() : HandleTable("library", Code::kInvalidValue) {}
};

struct Kernel {
  hipLibrary_t library;
  std::string name;
};

struct Kernels : HandleTable<hipKernel_t, Kernel> {
  Kernels() : HandleTable("kernel of a library") {}

  std::mutex mutex;  // Held while adding, since a name that was handed out must stay where it is.
};

Result<hipLibrary_t> Add(Library library) {
  if (!library && library.error().code != Code::kInvalidImage) return Propagate(library);
  return Lasting<Libraries>().Add(std::make_shared<Library>(std::move(library)));
}

Library Find(hipLibrary_t handle) {
  return Lasting<Libraries>().Find(handle).and_then([](const auto& found) { return *found; });
}

Result<hipKernel_t> FindKernel(hipLibrary_t library, Module& module, const std::string& name) {
  return module.FindKernel(name).transform([&](hipFunction_t function) {
    auto* kernel = reinterpret_cast<hipKernel_t>(function);
    auto& kernels = Lasting<Kernels>();
    const std::scoped_lock lock(kernels.mutex);
    if (!kernels.Find(kernel)) kernels.Put(kernel, std::make_shared<Kernel>(library, name));
    return kernel;
  });
}

}  // namespace

extern "C" {

// The options of the compiler are NVIDIA's, and those of the library only permit savings.
hipError_t hipLibraryLoadData(hipLibrary_t* library, const void* image, hipJitOption* jit_options,
                              void** jit_values, unsigned jit_count, hipLibraryOption* options,
                              void** values, unsigned count) {
  return Api(__func__, library, image, jit_options, jit_values, jit_count, options, values, count)
      .Needs(image)
      .Store(library, [&](Thread& thread) { return Add(Module::FromImage(thread, image)); });
}

hipError_t hipLibraryLoadFromFile(hipLibrary_t* library, const char* path,
                                  hipJitOption* jit_options, void** jit_values, unsigned jit_count,
                                  hipLibraryOption* options, void** values, unsigned count) {
  return Api(__func__, library, path, jit_options, jit_values, jit_count, options, values, count)
      .Needs(path)
      .Store(library, [&](Thread& thread) {
        return Add(Module::FromFile(thread, path))
            .or_else(Recode<hipLibrary_t>(Code::kFileNotFound, Code::kInvalidValue));
      });
}

hipError_t hipLibraryUnload(hipLibrary_t library) {
  return Api(__func__, library)([&](Thread&) {
    for (const auto& [handle, kernel] : Lasting<Kernels>().All()) {
      if (kernel->library == library) std::ignore = Lasting<Kernels>().Erase(handle);
    }
    return Lasting<Libraries>().Erase(library);
  });
}

hipError_t hipLibraryGetKernel(hipKernel_t* kernel, hipLibrary_t library, const char* name) {
  return Api(__func__, kernel, library, name).Needs(name).Store(kernel, [&](Thread&) {
    return Find(library).and_then(
        [&](const auto& module) { return FindKernel(library, *module, name); });
  });
}

hipError_t hipLibraryGetKernelCount(unsigned* count, hipLibrary_t library) {
  return Api(__func__, count, library).Store(count, [&](Thread&) {
    return Find(library).transform(
        [](const auto& module) { return module->manifest->kernels.size(); });
  });
}

hipError_t hipLibraryEnumerateKernels(hipKernel_t* kernels, unsigned most, hipLibrary_t library) {
  return Api(__func__, kernels, most, library).Needs(kernels)([&](Thread&) {
    return Find(library).transform([&](const auto& module) {
      std::ranges::transform(
          module->manifest->kernels | std::views::take(most), kernels,
          [&](const KernelInfo& each) { return *FindKernel(library, *module, each.name); });
    });
  });
}

hipError_t hipKernelGetLibrary(hipLibrary_t* library, hipKernel_t kernel) {
  return Api(__func__, library, kernel).Needs(kernel).Store(library, [&](Thread&) {
    return Lasting<Kernels>().Find(kernel).transform(
        [](const auto& found) { return found->library; });
  });
}

hipError_t hipKernelGetName(const char** name, hipKernel_t kernel) {
  return Api(__func__, name, kernel).Needs(kernel).Store(name, [&](Thread&) {
    return Lasting<Kernels>().Find(kernel).transform(
        [](const auto& found) { return found->name.c_str(); });
  });
}

}  // extern "C"
}  // namespace tripod::hip
