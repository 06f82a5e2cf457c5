// The atomic functions. Every order but the relaxed one is sequentially consistent, and every scope
// is the device.

#ifndef TRIPOD_DEVICE_LIB_OPENCL_ATOMICS_H_
#define TRIPOD_DEVICE_LIB_OPENCL_ATOMICS_H_

#include "device_lib/opencl/work_items.h"

namespace tripod::opencl {

constexpr int kScope = __HIP_MEMORY_SCOPE_AGENT;

#define TRIPOD_ORDERED(builtin, ...)                                          \
  (order == __ATOMIC_RELAXED ? builtin(__VA_ARGS__, __ATOMIC_RELAXED, kScope) \
                             : builtin(__VA_ARGS__, __ATOMIC_SEQ_CST, kScope))
#define TRIPOD_UPDATE(name, older_name, builtin)                    \
  template <typename T, typename U>                                 \
  T name(T* cell, U value, int order = __ATOMIC_SEQ_CST, int = 0) { \
    return TRIPOD_ORDERED(builtin, cell, static_cast<T>(value));    \
  }                                                                 \
  template <typename T>                                             \
  T older_name(T* cell, T value) {                                  \
    return name(cell, value, __ATOMIC_RELAXED);                     \
  }
#define TRIPOD_FETCH(name) \
  TRIPOD_UPDATE(atomic_fetch_##name, atomic_##name, __hip_atomic_fetch_##name)

// clang-format off
TRIPOD_FETCH(add) TRIPOD_FETCH(sub) TRIPOD_FETCH(min) TRIPOD_FETCH(max)
TRIPOD_FETCH(and) TRIPOD_FETCH(or) TRIPOD_FETCH(xor)
TRIPOD_UPDATE(atomic_exchange, atomic_xchg, __hip_atomic_exchange)
    // clang-format on

    template <typename T>
    T atomic_inc(T* cell) {
  return atomic_add(cell, T{1});
}
template <typename T>
T atomic_dec(T* cell) {
  return atomic_sub(cell, T{1});
}
template <typename T>
void atomic_init(T* cell, T value) {
  *cell = value;
}
template <typename T>
T atomic_load(T* cell, int order = __ATOMIC_SEQ_CST, int = 0) {
  return TRIPOD_ORDERED(__hip_atomic_load, cell);
}
template <typename T>
void atomic_store(T* cell, T value, int order = __ATOMIC_SEQ_CST, int = 0) {
  TRIPOD_ORDERED(__hip_atomic_store, cell, value);
}

template <typename T>
bool atomic_compare_exchange_strong(T* cell, T* expected, T value, int order = __ATOMIC_SEQ_CST,
                                    int = 0, int = 0) {
  return order == __ATOMIC_RELAXED
             ? __hip_atomic_compare_exchange_strong(cell, expected, value, __ATOMIC_RELAXED,
                                                    __ATOMIC_RELAXED, kScope)
             : __hip_atomic_compare_exchange_strong(cell, expected, value, __ATOMIC_SEQ_CST,
                                                    __ATOMIC_SEQ_CST, kScope);
}
template <typename... Arguments>
bool atomic_compare_exchange_weak(Arguments... arguments) {
  return atomic_compare_exchange_strong(arguments...);
}
template <typename T>
T atomic_cmpxchg(T* cell, T expected, T value) {
  atomic_compare_exchange_strong(cell, &expected, value, __ATOMIC_RELAXED);
  return expected;
}

inline bool atomic_flag_test_and_set(int* flag, int order = __ATOMIC_SEQ_CST, int = 0) {
  return atomic_exchange(flag, 1, order);
}
inline void atomic_flag_clear(int* flag, int order = __ATOMIC_SEQ_CST, int = 0) {
  atomic_store(flag, 0, order);
}
inline void atomic_work_item_fence(unsigned flags, int order, int) {
  if (order != __ATOMIC_RELAXED) mem_fence(flags);
}

}  // namespace tripod::opencl

#endif  // TRIPOD_DEVICE_LIB_OPENCL_ATOMICS_H_
