// The kernels and variables that a program's binaries register as they load.

#ifndef TRIPOD_RUNTIME_HIP_REGISTRY_H_
#define TRIPOD_RUNTIME_HIP_REGISTRY_H_

#include <list>
#include <memory>
#include <set>
#include <shared_mutex>
#include <span>
#include <string>
#include <unordered_map>

#include "runtime/core/memory.h"
#include "runtime/core/program.h"

namespace tripod::hip {

// Registering touches no device, so a program that never calls HIP pays almost nothing.
class Registry {
 public:
  struct Binary {
    explicit Binary(const void* bundle) : program(bundle) {}

    Program program;
    std::vector<const void*> handles;
    // Where its variables have been made known, under the registry's mutex.
    std::set<std::pair<Memory*, const void*>> exposed;
  };

  static Registry& Get();

  void RemoveBinary(std::unique_ptr<Binary> binary);
  void AddFunction(Binary& binary, const void* handle, const char* name);
  void AddVariable(Binary& binary, const void* handle, const char* name);

  Result<Function*> FindFunction(const void* handle);

  // The variable's memory on `device`, which `memory` knows from then on.
  Result<std::span<std::byte>> FindVariable(Memory& memory, Device& device, const void* handle);

 private:
  struct Variable {
    Binary* binary;
    std::string name;
  };

  // A template's instances in several files have one handle, and any of them will do. Each binary
  // keeps its own entry, so that unloading one leaves the others usable.
  template <typename T>
  using ByHandle = std::unordered_map<const void*, std::list<T>>;

  std::shared_mutex mutex_;
  ByHandle<Function> functions_;
  ByHandle<Variable> variables_;
};

}  // namespace tripod::hip

#endif  // TRIPOD_RUNTIME_HIP_REGISTRY_H_
