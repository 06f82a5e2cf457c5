// The reference BLAS, which is loaded at run time.

#ifndef TRIPOD_CONFORMANCE_BLAS_REFERENCE_H_
#define TRIPOD_CONFORMANCE_BLAS_REFERENCE_H_

#include <dlfcn.h>

#include <stdexcept>
#include <string>

#include "conformance/blas/fixture.h"

namespace tripod::conformance {

// Calls the reference's routine, which takes addresses, as Fortran's do.
template <typename Result = void, typename... Arguments>
Result Reference(const std::string& name, Arguments*... arguments) {
  static void* const kLibrary = [] {
    const char* path = std::getenv("REFERENCE_BLAS");
    return dlopen(path ? path : "/usr/lib/x86_64-linux-gnu/blas/libblas.so.3", RTLD_NOW);
  }();
  void* routine = kLibrary ? dlsym(kLibrary, (name + "_").c_str()) : nullptr;
  if (!routine) throw std::runtime_error("install libblas3, or set REFERENCE_BLAS: no " + name);
  return reinterpret_cast<Result (*)(Arguments*...)>(routine)(arguments...);
}

template <typename T>
std::string Letter() {
  return For<T>("s", "d", "c", "z");
}

}  // namespace tripod::conformance

#endif  // TRIPOD_CONFORMANCE_BLAS_REFERENCE_H_
