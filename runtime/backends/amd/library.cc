// Finds ROCm's libraries.

#include "runtime/backends/amd/library.h"

#include <dlfcn.h>

#include <filesystem>

#include "support/environment.h"

namespace tripod::amd {

Result<void*> OpenLibrary(std::initializer_list<const char*> names) {
  using std::filesystem::path;
  const path chosen = Environment("ROCM_PATH");
  std::string reason;
  for (const path& folder : {path(), chosen.empty() ? "" : chosen / "lib", path("/opt/rocm/lib")}) {
    for (const char* name : names) {
      if (void* library = dlopen((folder / name).c_str(), RTLD_NOW | RTLD_LOCAL)) return library;
      const std::string why = dlerror();
      if (std::error_code error; !folder.empty() && exists(folder / name, error))
        return Fail(Code::kInsufficientDriver, "{} does not load: {}", (folder / name).string(),
                    why);
      if (reason.empty()) reason = why;
    }
  }
  return Fail(Code::kNoDevice, "ROCm is not installed: {}", reason);
}

}  // namespace tripod::amd
