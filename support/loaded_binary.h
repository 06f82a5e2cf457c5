// Asks the dynamic loader where an address belongs.

#ifndef TRIPOD_SUPPORT_LOADED_BINARY_H_
#define TRIPOD_SUPPORT_LOADED_BINARY_H_

#include <dlfcn.h>
#include <link.h>

namespace tripod {

// The executable or library that holds `address`, or null. This takes the loader's lock.
inline const link_map* BinaryOf(const void* address) {
  Dl_info info;
  void* binary = nullptr;
  return dladdr1(address, &info, &binary, RTLD_DL_LINKMAP) != 0 ? static_cast<link_map*>(binary)
                                                                : nullptr;
}

}  // namespace tripod

#endif  // TRIPOD_SUPPORT_LOADED_BINARY_H_
