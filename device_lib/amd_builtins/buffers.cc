// Accesses through a descriptor of a buffer, which libraries declare by their intrinsics' names.

#include "device_lib/amd_builtins/builtin.h"

// An address of 48 bits, the size in bytes, and flags.
using Descriptor = unsigned __attribute__((ext_vector_type(4)));
using Float2 = float __attribute__((ext_vector_type(2)));
using Float4 = float __attribute__((ext_vector_type(4)));
using Int2 = int __attribute__((ext_vector_type(2)));
using Int4 = int __attribute__((ext_vector_type(4)));

namespace {

// Each word that lies past the buffer's end is left out. `common` is not checked.
template <typename T, bool kStores>
[[gnu::always_inline]] T Access(T value, Descriptor buffer, unsigned offset, unsigned common) {
  constexpr unsigned kStep = sizeof(T) < 4 ? sizeof(T) : 4;
  using Part [[gnu::may_alias]] = unsigned _BitInt(8 * kStep);
  // NOLINTNEXTLINE(performance-no-int-to-ptr)
  char* start = reinterpret_cast<char*>(Wide{buffer.y & 0xffff} << 32 | buffer.x) + common + offset;
  auto* own = reinterpret_cast<Part*>(&value);
#pragma unroll
  for (unsigned i = 0; i < sizeof(T) / kStep; ++i) {
    if (Wide{offset} + ((i + 1) * Wide{kStep}) > buffer.z) break;
    Part& cell = reinterpret_cast<Part*>(start)[i];
    kStores ? cell = own[i] : own[i] = cell;
  }
  return value;
}

}  // namespace

#define TRIPOD_BUFFER_ACCESSES(T, name)                                                         \
  TRIPOD_AMDGCN(T, raw_buffer_load_##name)(Descriptor buffer, unsigned offset, unsigned common, \
                                           int /*cache*/) {                                     \
    return Access<T, false>({}, buffer, offset, common);                                        \
  }                                                                                             \
  TRIPOD_AMDGCN(void, raw_buffer_store_##name)(T value, Descriptor buffer, unsigned offset,     \
                                               unsigned common, int /*cache*/) {                \
    Access<T, true>(value, buffer, offset, common);                                             \
  }

TRIPOD_BUFFER_ACCESSES(char, i8)
TRIPOD_BUFFER_ACCESSES(short, i16)
TRIPOD_BUFFER_ACCESSES(int, i32)
TRIPOD_BUFFER_ACCESSES(Int2, v2i32)
TRIPOD_BUFFER_ACCESSES(Int4, v4i32)
TRIPOD_BUFFER_ACCESSES(Half, f16)
TRIPOD_BUFFER_ACCESSES(float, f32)
TRIPOD_BUFFER_ACCESSES(Float2, v2f32)
TRIPOD_BUFFER_ACCESSES(Float4, v4f32)
