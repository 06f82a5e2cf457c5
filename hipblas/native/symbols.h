// Looks up the functions of a library that is loaded at run time.

#ifndef TRIPOD_HIPBLAS_NATIVE_SYMBOLS_H_
#define TRIPOD_HIPBLAS_NATIVE_SYMBOLS_H_

#include <dlfcn.h>

#include <initializer_list>

namespace tripod::blas {

class Symbols {
 public:
  // Takes the first that loads, which stays loaded.
  Symbols(std::initializer_list<const char*> names) {
    for (const char* name : names) {
      if (!library_) library_ = dlopen(name, RTLD_NOW | RTLD_LOCAL);
    }
  }

  // Whether the library and all that has been asked of it are there.
  [[nodiscard]] bool is_complete() const { return library_ && !lacks_one_; }

 protected:
  template <typename Function>
  Function* Find(const char* name) {
    void* found = library_ ? dlsym(library_, name) : nullptr;
    lacks_one_ |= !found;
    return reinterpret_cast<Function*>(found);
  }

 private:
  void* library_ = nullptr;
  bool lacks_one_ = false;
};

}  // namespace tripod::blas

#endif  // TRIPOD_HIPBLAS_NATIVE_SYMBOLS_H_
