// Device code that a program loads as it runs.

#ifndef TRIPOD_RUNTIME_HIP_MODULE_H_
#define TRIPOD_RUNTIME_HIP_MODULE_H_

#include <map>
#include <memory>
#include <mutex>
#include <string>

#include "runtime/hip/registry.h"

namespace tripod::hip {

struct Module {
  static Result<std::shared_ptr<Module>> FromFile(const Thread& thread, const char* path);
  // The program may free its image as soon as this returns.
  static Result<std::shared_ptr<Module>> FromImage(const Thread& thread, const void* image);

  ~Module();

  // The same handle each time.
  Result<hipFunction_t> FindKernel(const std::string& name);

  Memory* memory;
  Registry::Binary binary;
  const Manifest* manifest = nullptr;
  std::map<std::string, std::span<std::byte>> managed;
  std::mutex mutex;  // Guards `textures`.
  std::map<std::string, textureReference> textures;
};

}  // namespace tripod::hip

#endif  // TRIPOD_RUNTIME_HIP_MODULE_H_
