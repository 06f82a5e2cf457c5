// AMD's code object manager, loaded at run time. Versions 2 and 3 agree on all that is used here,
// so it is declared here and the build needs neither.

#ifndef TRIPOD_RUNTIME_BACKENDS_AMD_COMGR_H_
#define TRIPOD_RUNTIME_BACKENDS_AMD_COMGR_H_

#include <cstddef>
#include <cstdint>

#include "support/result.h"

namespace tripod::amd {

struct Comgr {
  // Data, nodes of metadata and symbols are all one word. Each function returns 0 for success.
  struct Handle {
    uint64_t value = 0;
  };

  static constexpr int kExecutable = 8;  // A kind of data.
  enum SymbolInfo : uint8_t { kNameLength, kName, kType, kSize, kIsUndefined };
  static constexpr int kObjectSymbol = 1;

  // Loads it on first use.
  static Result<const Comgr*> Get();

  int (*create_data)(int kind, Handle* data);
  int (*set_data)(Handle data, size_t size, const char* bytes);
  int (*release_data)(Handle data);
  int (*get_data_metadata)(Handle data, Handle* node);
  int (*destroy_metadata)(Handle node);
  int (*metadata_lookup)(Handle node, const char* key, Handle* value);
  int (*get_metadata_list_size)(Handle node, size_t* size);
  int (*index_list_metadata)(Handle node, size_t index, Handle* value);
  int (*get_metadata_string)(Handle node, size_t* size, char* text);
  int (*iterate_symbols)(Handle data, int (*visit)(Handle symbol, void* context), void* context);
  int (*symbol_get_info)(Handle symbol, int attribute, void* value);
};

}  // namespace tripod::amd

#endif  // TRIPOD_RUNTIME_BACKENDS_AMD_COMGR_H_
