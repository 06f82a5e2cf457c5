// Finds the other files of the installation that a library belongs to.

#ifndef TRIPOD_SUPPORT_INSTALLATION_H_
#define TRIPOD_SUPPORT_INSTALLATION_H_

#include <dlfcn.h>

#include <filesystem>

namespace tripod {

// The file `name` beside the library that holds `address`. Ask while that library is being loaded:
// the loader's path may be relative, and the program may change its directory.
inline std::filesystem::path BesideLibraryOf(const void* address, const char* name) {
  Dl_info self;
  dladdr(address, &self);
  std::error_code ignored;
  return std::filesystem::canonical(self.dli_fname, ignored).replace_filename(name);
}

}  // namespace tripod

#endif  // TRIPOD_SUPPORT_INSTALLATION_H_
