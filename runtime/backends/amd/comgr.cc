// AMD's code object manager, loaded at run time.

#include "runtime/backends/amd/comgr.h"

#include <dlfcn.h>

#include "runtime/backends/amd/library.h"

namespace tripod::amd {
namespace {

Result<Comgr> Load() {
  const Result<void*> library = OpenLibrary({"libamd_comgr.so.3", "libamd_comgr.so.2"});
  if (!library)
    return Fail(Code::kInsufficientDriver, "comgr is needed: {}", library.error().message);
  Comgr comgr = {};
  const char* missing = nullptr;
#define TRIPOD_BIND(name)                                                                   \
  comgr.name = reinterpret_cast<decltype(comgr.name)>(dlsym(*library, "amd_comgr_" #name)); \
  missing = comgr.name ? missing : #name
  TRIPOD_BIND(create_data);
  TRIPOD_BIND(set_data);
  TRIPOD_BIND(release_data);
  TRIPOD_BIND(get_data_metadata);
  TRIPOD_BIND(destroy_metadata);
  TRIPOD_BIND(metadata_lookup);
  TRIPOD_BIND(get_metadata_list_size);
  TRIPOD_BIND(index_list_metadata);
  TRIPOD_BIND(get_metadata_string);
  TRIPOD_BIND(iterate_symbols);
  TRIPOD_BIND(symbol_get_info);
#undef TRIPOD_BIND
  if (missing) return Fail(Code::kInsufficientDriver, "comgr lacks amd_comgr_{}", missing);
  return comgr;
}

}  // namespace

Result<const Comgr*> Comgr::Get() {
  static const auto& kLoaded = *new Result<Comgr>(Load());
  return kLoaded.transform([](const Comgr& comgr) { return &comgr; });
}

}  // namespace tripod::amd
