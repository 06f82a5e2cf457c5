// The kernels that evaluate a row of the table. nvcc compiles them too.

#ifndef TRIPOD_TOOLS_ULP_KERNELS_H_
#define TRIPOD_TOOLS_ULP_KERNELS_H_

#include <hip/hip_runtime.h>

#include <tuple>
#include <type_traits>

#include "tools/ulp/adapters.h"
#include "tools/ulp/function.h"

// What a kernel calls, and its twin in double.
#define TRIPOD_DEFINE_ROW(name, twin)                       \
  struct Row_##name {                                       \
    using Twin = twin;                                      \
    template <typename... Parameters>                       \
    static __device__ auto Call(Parameters... parameters) { \
      return name(parameters...);                           \
    }                                                       \
  };

namespace tripod::ulp {

template <typename T>
constexpr Type TypeOf() {
#ifndef __NVCC__
  if (sizeof(T) == 2) return std::is_same_v<T, __half> ? Type::kHalf : Type::kBfloat;
#endif
  if (std::is_floating_point_v<T>) return sizeof(T) == 4 ? Type::kFloat : Type::kDouble;
  if (std::is_signed_v<T>) return sizeof(T) == 4 ? Type::kInt : Type::kLong;
  return sizeof(T) == 4 ? Type::kUnsigned : Type::kUnsignedLong;
}

template <typename T>
__device__ T Unpack(Bits bits) {
  T value;
  memcpy(static_cast<void*>(&value), &bits, sizeof(T));
  return value;
}

// Payloads are not promised, so every NaN becomes the same one.
template <typename T>
__device__ Bits Pack(T value) {
  using Wide = std::conditional_t<sizeof(T) == 4, uint32_t, uint64_t>;
  std::conditional_t<sizeof(T) == 2, uint16_t, Wide> bits;
  memcpy(&bits, &value, sizeof(T));
  // NOLINTNEXTLINE(misc-redundant-expression)
  return value == value ? bits : static_cast<decltype(bits)>(-1) >> 1;
}

template <typename Row, typename Result, typename... Parameters, size_t... kIndices>
__device__ Bits Apply(const Bits* inputs, std::index_sequence<kIndices...> /*indices*/) {
  return Pack<Result>(Row::Call(Unpack<Parameters>(inputs[kIndices])...));
}

template <typename Row, typename Result, typename... Parameters>
__global__ void Evaluate(const Bits* inputs, Bits* outputs, size_t count) {
  const size_t i = size_t{blockIdx.x} * blockDim.x + threadIdx.x;
  if (i < count) {
    outputs[i] = Apply<Row, Result, Parameters...>(inputs + i * std::tuple_size_v<Inputs>,
                                                   std::index_sequence_for<Parameters...>());
  }
}

// In a float's units of the last place, where infinity stands for the power of two after the
// largest.
__device__ inline double ScreenError(double value, double twin) {
  if (isnan(value) || isnan(twin)) return isnan(value) && isnan(twin) ? 0 : INFINITY;
  if (value == 0 && fabs(twin) < 0x1p-125 && signbit(value) != signbit(twin)) return INFINITY;
  const auto bounded = [](double x) { return fmin(fmax(x, -0x1p128), 0x1p128); };
  const int exponent = min(max(__double2hiint(twin) >> 20 & 0x7ff, 1023 - 126), 1023 + 127);
  return fabs(bounded(value) - bounded(twin)) * __hiloint2double((2046 + 23 - exponent) << 20, 0);
}

__device__ inline void Screen(uint32_t input, double value, double twin, Screened& seen) {
  const double error = ScreenError(value, twin);
  seen.error_sum += error;
  seen.correctly_rounded += error <= 0.5 ? 1 : 0;
  // The twin is within 2^-29 of a float's ULP.
  seen.in_doubt |= fabs(error - 0.5) <= 0x1p-28;
  if (error > seen.worst_error) {
    seen.worst_error = error;
    seen.worst_input = input;
  }
  if (fabs(value - twin) > seen.worst_distance) {
    seen.worst_distance = fabs(value - twin);
    seen.farthest_input = input;
  }
}

// Screens every float of some binades against the row's twin in double, if it has one.
template <typename Row, typename Result>
__global__ void Sweep(const uint32_t* binades, Screened* results) {
  const unsigned thread = blockIdx.x * blockDim.x + threadIdx.x;
  const uint32_t first = binades[blockIdx.y] << 23;
  Screened seen = {.worst_input = first + thread, .farthest_input = first + thread};
  for (uint32_t offset = thread; offset < 1U << 23; offset += kSweepThreads) {
    const auto x = Unpack<float>(first + offset);
    const Result value = Row::Call(x);
    seen.hash += HashOf(first + offset, Pack(value));
    if constexpr (!std::is_void_v<typename Row::Twin>)
      Screen(first + offset, value, Row::Twin::Call(double{x}), seen);
  }
  results[blockIdx.y * kSweepThreads + thread] = seen;
}

// The argument only gives the signature.
template <typename Row, typename Result, typename... Parameters>
Kernels KernelsOf(Result (* /*signature*/)(Parameters...)) {
  constexpr unsigned kBlock = 128;
  Kernels kernels = {.result = TypeOf<Result>(),
                     .parameters = {TypeOf<Parameters>()...},
                     .has_twin = !std::is_void_v<typename Row::Twin>};
  kernels.evaluate = [](const Inputs* inputs, Bits* outputs, size_t count) {
    Evaluate<Row, Result, Parameters...><<<(count + kBlock - 1) / kBlock, kBlock>>>(
        reinterpret_cast<const Bits*>(inputs), outputs, count);
  };
  if constexpr (std::is_same_v<std::tuple<Parameters...>, std::tuple<float>>) {
    kernels.sweep = [](const uint32_t* binades, unsigned count, Screened* results) {
      Sweep<Row, Result><<<dim3(kSweepThreads / kBlock, count), kBlock>>>(binades, results);
    };
  }
  return kernels;
}

}  // namespace tripod::ulp

#endif  // TRIPOD_TOOLS_ULP_KERNELS_H_
