// A team is 32 threads of a warp, whatever the warp's size.

#ifndef TRIPOD_HIPBLAS_KERNELS_TEAM_H_
#define TRIPOD_HIPBLAS_KERNELS_TEAM_H_

#include <hip/hip_runtime.h>

namespace tripod::blas {

inline constexpr unsigned kTeam = 32;

// The value that a member of the team has.
template <typename T>
__device__ __forceinline__ T ReadMember(T value, unsigned member) {
  struct Words {
    unsigned each[sizeof(T) / sizeof(unsigned)];
  };
  auto words = __builtin_bit_cast(Words, value);
#pragma unroll
  for (unsigned& word : words.each) word = __shfl(word, static_cast<int>(member), kTeam);
  return __builtin_bit_cast(T, words);
}

// Joins the values of each kMembers neighbours in a balanced tree. `join` commutes, so all of them
// get the same result.
template <unsigned kMembers = kTeam, typename T, typename Join>
__device__ __forceinline__ T JoinTeam(T total, Join join) {
#pragma unroll
  for (unsigned step = 1; step < kMembers; step *= 2)
    total = join(total, ReadMember(total, (threadIdx.x % kTeam) ^ step));
  return total;
}

// The same for the values of one thread.
template <int kCount, typename T, typename Join>
__device__ __forceinline__ T JoinAll(const T* totals, Join join) {
  if constexpr (kCount == 1) {
    return *totals;
  } else {
    return join(JoinAll<kCount / 2>(totals, join),
                JoinAll<kCount / 2>(totals + (kCount / 2), join));
  }
}

}  // namespace tripod::blas

#endif  // TRIPOD_HIPBLAS_KERNELS_TEAM_H_
