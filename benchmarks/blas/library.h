// The library that BLAS names: hipblas, cublas or openblas. Each is loaded at run time.

#ifndef TRIPOD_BENCHMARKS_BLAS_LIBRARY_H_
#define TRIPOD_BENCHMARKS_BLAS_LIBRARY_H_

#include <dlfcn.h>
#include <hip/hip_runtime.h>

#include <cctype>
#include <cstdlib>
#include <functional>
#include <string>

namespace tripod::benchmarks {

class Library {
 public:
  static const Library& Get() {
    static const Library kLibrary;
    return kLibrary;
  }

  [[nodiscard]] bool on_host() const { return name_ == "openblas"; }
  // The one of three things that belongs to it.
  [[nodiscard]] int Choose(int hipblas, int cublas, int openblas) const {
    return on_host() ? openblas : name_ == "cublas" ? cublas : hipblas;
  }

  // Null if it lacks the routine.
  [[nodiscard]] void* Find(std::string routine) const {
    if (on_host()) routine[0] = static_cast<char>(std::tolower(routine[0]));
    if (on_host()) return dlsym(code_, (routine + "_").c_str());
    void* second_version = dlsym(code_, (name_ + routine + "_v2").c_str());
    return second_version ? second_version : dlsym(code_, (name_ + routine).c_str());
  }

  void* handle = nullptr;

 private:
  Library() : name_(std::getenv("BLAS") ? std::getenv("BLAS") : "hipblas") {
    hipFree(nullptr);
    code_ = dlopen(("lib" + name_ + ".so").c_str(), RTLD_NOW);
    if (!code_) std::fprintf(stderr, "%s\n", dlerror()), std::exit(1);
    if (!on_host()) reinterpret_cast<int (*)(void**)>(Find("Create"))(&handle);
  }

  std::string name_;
  void* code_;
};

template <typename... Arguments>
void Invoke(void* function, Arguments... arguments) {
  reinterpret_cast<void (*)(Arguments...)>(function)(arguments...);
}

// Fortran takes integers by address, and returns results where the others store them. The result
// is empty if the library lacks the routine.
template <typename... Arguments>
std::function<void()> Bind(const Library& library, const std::string& routine,
                           Arguments... arguments) {
  void* function = library.Find(routine);
  if (!function) return {};
  return [=, on_host = library.on_host(), handle = library.handle] {
    const auto address = [](const auto& each) -> const void* {
      if constexpr (std::is_pointer_v<std::remove_reference_t<decltype(each)>>) {
        return each;
      } else {
        return &each;
      }
    };
    on_host ? Invoke(function, address(arguments)...) : Invoke(function, handle, arguments...);
  };
}

}  // namespace tripod::benchmarks

#endif  // TRIPOD_BENCHMARKS_BLAS_LIBRARY_H_
