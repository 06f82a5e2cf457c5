// Relaxed atomics. Each returns what the cell held before. The plain ones are atomic among the
// threads of one device, and the _system ones with the host and other devices too.

#ifndef TRIPOD_HIP_DETAIL_ATOMICS_H_
#define TRIPOD_HIP_DETAIL_ATOMICS_H_

#include <hip/detail/attributes.h>

// Orders floats as fmin does, with -0 below +0, so that no result depends on the order of threads.
// A NaN is neither below nor above anything: in the cell it stays, and as a value it is ignored.
template <typename T>
__TRIPOD_DEVICE bool __tripod_is_below(T a, T b) {
  return a < b || (a == b && __builtin_signbit(a) && !__builtin_signbit(b));
}

// Lowering for AMD knows this function by its name.
template <typename T>
__TRIPOD_DEVICE T __tripod_unsafe_add(T* cell, T value) {
  [[clang::atomic(no_fine_grained_memory, no_remote_memory, ignore_denormal_mode)]] {
    return __hip_atomic_fetch_add(cell, value, __ATOMIC_RELAXED, __HIP_MEMORY_SCOPE_AGENT);
  }
}

// It works in any memory, even with -munsafe-fp-atomics.
#define __TRIPOD_SAFE_FETCH(name, builtin, T, scope)                                 \
  __TRIPOD_DEVICE T name(T* cell, T value) {                                         \
    [[clang::atomic(fine_grained_memory, remote_memory, no_ignore_denormal_mode)]] { \
      return builtin(cell, value, __ATOMIC_RELAXED, scope);                          \
    }                                                                                \
  }

#define __TRIPOD_FETCH(name, builtin, T, scope) \
  __TRIPOD_DEVICE T name(T* cell, T value) { return builtin(cell, value, __ATOMIC_RELAXED, scope); }

#define __TRIPOD_CAS(T, suffix, scope)                                             \
  __TRIPOD_DEVICE T atomicCAS##suffix(T* cell, T expected, T value) {              \
    __hip_atomic_compare_exchange_strong(cell, &expected, value, __ATOMIC_RELAXED, \
                                         __ATOMIC_RELAXED, scope);                 \
    return expected;                                                               \
  }

#define __TRIPOD_ADD __TRIPOD_FETCH
#define __TRIPOD_ADD_system __TRIPOD_SAFE_FETCH
#define __TRIPOD_ARITHMETIC(T, suffix, scope)                                               \
  __TRIPOD_CAS(T, suffix, scope)                                                            \
  __TRIPOD_ADD##suffix(atomicAdd##suffix, __hip_atomic_fetch_add, T, scope)                 \
      __TRIPOD_FETCH(atomicExch##suffix, __hip_atomic_exchange, T, scope) __TRIPOD_DEVICE T \
      atomicSub##suffix(T* cell, T value) {                                                 \
    return atomicAdd##suffix(cell, (T)__TRIPOD_NEGATE(value));                              \
  }

#define __TRIPOD_EXTREMES(T, suffix, scope)                           \
  __TRIPOD_FETCH(atomicMin##suffix, __hip_atomic_fetch_min, T, scope) \
  __TRIPOD_FETCH(atomicMax##suffix, __hip_atomic_fetch_max, T, scope)

#define __TRIPOD_INTEGER(T, suffix, scope)                            \
  __TRIPOD_ARITHMETIC(T, suffix, scope)                               \
  __TRIPOD_EXTREMES(T, suffix, scope)                                 \
  __TRIPOD_FETCH(atomicAnd##suffix, __hip_atomic_fetch_and, T, scope) \
  __TRIPOD_FETCH(atomicOr##suffix, __hip_atomic_fetch_or, T, scope)   \
  __TRIPOD_FETCH(atomicXor##suffix, __hip_atomic_fetch_xor, T, scope)

// A value that does not improve on the cell only reads it, which is the usual case.
// That first test stays out of the loop, which the lanes of a CPU run one after another.
#define __TRIPOD_REPLACE_WHILE(name, T, scope, improves)                                 \
  __TRIPOD_DEVICE T name(T* cell, T value) {                                             \
    T old = __hip_atomic_load(cell, __ATOMIC_RELAXED, scope);                            \
    for (bool again = improves; again; again &= improves) {                              \
      again = !__hip_atomic_compare_exchange_strong(cell, &old, value, __ATOMIC_RELAXED, \
                                                    __ATOMIC_RELAXED, scope);            \
    }                                                                                    \
    return old;                                                                          \
  }

#define __TRIPOD_FLOAT(T, suffix, scope)                                             \
  __TRIPOD_ARITHMETIC(T, suffix, scope)                                              \
  __TRIPOD_REPLACE_WHILE(atomicMin##suffix, T, scope, __tripod_is_below(value, old)) \
  __TRIPOD_REPLACE_WHILE(atomicMax##suffix, T, scope, __tripod_is_below(old, value))

#define __TRIPOD_INTEGERS(suffix, scope, scope_name)                                 \
  __TRIPOD_CAS(unsigned short, suffix, scope)                                        \
  __TRIPOD_INTEGER(int, suffix, scope)                                               \
  __TRIPOD_INTEGER(unsigned, suffix, scope)                                          \
  __TRIPOD_INTEGER(unsigned long, suffix, scope)                                     \
  __TRIPOD_INTEGER(unsigned long long, suffix, scope)                                \
  __TRIPOD_EXTREMES(long long, suffix, scope)                                        \
  __TRIPOD_DEVICE unsigned atomicInc##suffix(unsigned* cell, unsigned limit) {       \
    return __builtin_amdgcn_atomic_inc32(cell, limit, __ATOMIC_RELAXED, scope_name); \
  }                                                                                  \
  __TRIPOD_DEVICE unsigned atomicDec##suffix(unsigned* cell, unsigned limit) {       \
    return __builtin_amdgcn_atomic_dec32(cell, limit, __ATOMIC_RELAXED, scope_name); \
  }

// The lowest int has no negative.
#define __TRIPOD_NEGATE(value) (0ULL - value)
__TRIPOD_INTEGERS(, __HIP_MEMORY_SCOPE_AGENT, "agent")
__TRIPOD_INTEGERS(_system, __HIP_MEMORY_SCOPE_SYSTEM, "")
#undef __TRIPOD_NEGATE

#define __TRIPOD_NEGATE(value) (-value)
__TRIPOD_FLOAT(float, , __HIP_MEMORY_SCOPE_AGENT)
__TRIPOD_FLOAT(double, , __HIP_MEMORY_SCOPE_AGENT)
__TRIPOD_FLOAT(float, _system, __HIP_MEMORY_SCOPE_SYSTEM)
__TRIPOD_FLOAT(double, _system, __HIP_MEMORY_SCOPE_SYSTEM)
#undef __TRIPOD_NEGATE

// On an AMD GPU the unsafe addition is one instruction wherever the processor has that.
#define __TRIPOD_SAFE_AND_UNSAFE(T)                                                       \
  __TRIPOD_SAFE_FETCH(safeAtomicAdd, __hip_atomic_fetch_add, T, __HIP_MEMORY_SCOPE_AGENT) \
  __TRIPOD_DEVICE T unsafeAtomicAdd(T* cell, T value) { return __tripod_unsafe_add(cell, value); }
__TRIPOD_SAFE_AND_UNSAFE(float)
__TRIPOD_SAFE_AND_UNSAFE(double)

// These have one form, which is safe.
#define __TRIPOD_SYNONYMS(T, name)                                                           \
  __TRIPOD_DEVICE T safeAtomic##name(T* cell, T value) { return atomic##name(cell, value); } \
  __TRIPOD_DEVICE T unsafeAtomic##name(T* cell, T value) { return atomic##name(cell, value); }
__TRIPOD_SYNONYMS(float, Min)
__TRIPOD_SYNONYMS(float, Max)
__TRIPOD_SYNONYMS(double, Min)
__TRIPOD_SYNONYMS(double, Max)

__TRIPOD_DEVICE void atomicAddNoRet(float* cell, float value) { unsafeAtomicAdd(cell, value); }

#undef __TRIPOD_SYNONYMS
#undef __TRIPOD_SAFE_AND_UNSAFE
#undef __TRIPOD_INTEGERS
#undef __TRIPOD_FLOAT
#undef __TRIPOD_REPLACE_WHILE
#undef __TRIPOD_INTEGER
#undef __TRIPOD_EXTREMES
#undef __TRIPOD_ARITHMETIC
#undef __TRIPOD_ADD_system
#undef __TRIPOD_ADD
#undef __TRIPOD_CAS
#undef __TRIPOD_SAFE_FETCH
#undef __TRIPOD_FETCH

#endif  // TRIPOD_HIP_DETAIL_ATOMICS_H_
