// The kernels and variables of a program's binaries and modules, by the API's names for them.

#ifndef TRIPOD_RUNTIME_HIP_REGISTRY_H_
#define TRIPOD_RUNTIME_HIP_REGISTRY_H_

#include <hip/detail/api.h>

#include <list>
#include <map>
#include <memory>
#include <set>
#include <shared_mutex>
#include <span>
#include <string>
#include <unordered_map>

#include "runtime/core/program.h"
#include "runtime/hip/thread.h"

namespace tripod::hip {

// Registering touches no device, so a program that never calls HIP pays almost nothing.
class Registry {
 public:
  // The registry's mutex guards what follows `program`.
  struct Binary {
    std::shared_ptr<Program> program;
    std::vector<const void*> handles;
    std::map<std::string, hipFunction_t> named;         // Made by Name.
    std::set<std::pair<Memory*, const void*>> exposed;  // Made known by Expose.
  };

  static Registry& Get() { return Lasting<Registry>(); }

  void AddFunction(Binary& binary, const void* handle, const char* name);
  void AddVariable(Binary& binary, const void* handle, const char* name);
  void RemoveBinary(Binary& binary);

  // `handle` is a kernel's address in host code, or a hipFunction_t.
  Result<std::shared_ptr<Function>> FindFunction(const void* handle);

  // Loads the kernels of a program that has few, so that their first launches need not.
  void LoadAhead(Device& device);
  // Compiles and loads the kernels of each executable or library that does not have too many, or
  // of the one that holds the kernel `only`.
  void LoadBinaries(Device& device, const void* only = nullptr);

  // The same handle each time.
  hipFunction_t Name(Binary& binary, const std::string& kernel);
  Result<hipFunction_t> Name(const void* handle);

  // The variable's memory on the thread's device, which is known memory from then on.
  Result<std::span<std::byte>> Expose(const Thread& thread, Binary& binary,
                                      const std::string& name);
  Result<std::span<std::byte>> FindVariable(const Thread& thread, const void* handle);

 private:
  struct Entry {
    Binary* binary;
    std::shared_ptr<Function> function;  // Or else it is a variable.
    std::string variable;
  };

  Result<Entry> Find(const void* handle, bool function);

  std::shared_mutex mutex_;
  // A template's instances in several files have one handle, and any of them will do. Each binary
  // keeps its own entry, so that unloading one leaves the others usable.
  std::unordered_map<const void*, std::list<Entry>> entries_;
};

}  // namespace tripod::hip

#endif  // TRIPOD_RUNTIME_HIP_REGISTRY_H_
