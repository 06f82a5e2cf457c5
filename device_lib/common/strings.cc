// What clang's builtins for strings call, as the standard library's do, and __builtin_abort.

#include <stddef.h>

namespace {

using Bytes = const unsigned char*;

int Compare(Bytes a, Bytes b, size_t count, bool stops_at_null) {
  for (size_t i = 0; i < count; ++i) {
    if (a[i] != b[i] || (stops_at_null && a[i] == 0)) return a[i] - b[i];
  }
  return 0;
}

Bytes Find(Bytes start, int wanted, size_t count) {
  for (size_t i = 0; i < count; ++i) {
    if (start[i] == static_cast<unsigned char>(wanted)) return start + i;
  }
  return nullptr;
}

constexpr size_t kAll = ~size_t{0};

}  // namespace

extern "C" {

int __tripod_memcmp(Bytes a, Bytes b, size_t count) { return Compare(a, b, count, false); }
int __tripod_bcmp(Bytes a, Bytes b, size_t count) { return Compare(a, b, count, false); }
int __tripod_strncmp(Bytes a, Bytes b, size_t count) { return Compare(a, b, count, true); }
int __tripod_strcmp(Bytes a, Bytes b) { return Compare(a, b, kAll, true); }

Bytes __tripod_memchr(Bytes start, int wanted, size_t count) { return Find(start, wanted, count); }
size_t __tripod_strlen(Bytes text) { return Find(text, 0, kAll) - text; }
Bytes __tripod_strchr(Bytes text, int wanted) {
  return Find(text, wanted, __tripod_strlen(text) + 1);
}

[[noreturn]] void __tripod_abort() { __builtin_trap(); }
}
