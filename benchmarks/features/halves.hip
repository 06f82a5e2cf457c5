// Half and bfloat16, alone and in pairs. The twins store and compute floats.

#include <hip/hip_bf16.h>
#include <hip/hip_fp16.h>

#include "benchmarks/features/timing.h"

namespace tripod::benchmarks {
namespace {

// Converts from and to floats. A pair holds the value twice.
template <typename T>
struct Format {
  static __device__ T From(float x) { return T(x); }
  static __device__ float To(T x) { return static_cast<float>(x); }
  static __device__ T Fma(T a, T b, T c) { return __hfma(a, b, c); }
  static __device__ T Exp(T x) { return hexp(x); }
};
template <>
struct Format<float> {
  static __device__ float From(float x) { return x; }
  static __device__ float To(float x) { return x; }
  static __device__ float Fma(float a, float b, float c) { return fmaf(a, b, c); }
  static __device__ float Exp(float x) { return expf(x); }
};
template <typename Pair, typename Part>
struct PairFormat {
  static __device__ Pair From(float x) { return {Part(x), Part(x)}; }
  static __device__ float To(Pair x) { return (__low2float(x) + __high2float(x)) / 2; }
  static __device__ Pair Fma(Pair a, Pair b, Pair c) { return __hfma2(a, b, c); }
  static __device__ Pair Exp(Pair x) { return h2exp(x); }
};
template <>
struct Format<__half2> : PairFormat<__half2, __half> {};
template <>
struct Format<__hip_bfloat162> : PairFormat<__hip_bfloat162, __hip_bfloat16> {};

struct Scale {
  template <typename T>
  static __device__ T Of(T x) {
    return (x * Format<T>::From(0.75F)) + Format<T>::From(0.125F);
  }
};
struct Polynomial {
  template <typename T>
  static __device__ T Of(T x) {
    const T half = x * Format<T>::From(0.5F);
    T sum = x;
    for (int i = 0; i < 32; ++i) sum = Format<T>::Fma(sum, half, Format<T>::From(0.25F));
    return sum;
  }
};
struct Sigmoid {
  template <typename T>
  static __device__ T Of(T x) {
    return x / (Format<T>::From(1) + Format<T>::Exp(-x));
  }
};

template <typename T>
__global__ void Narrow(T* out, const float* in) {
  out[ThreadInGrid()] = Format<T>::From(in[ThreadInGrid()]);
}

template <typename Function, typename T>
__global__ void Map(float* out, const T* in) {
  out[ThreadInGrid()] = Format<T>::To(Function::Of(in[ThreadInGrid()]));
}

template <typename Function, typename T>
void Run(benchmark::State& state, int count) {
  const Array<> floats(count);
  const Array<> out(count);
  T* narrow = nullptr;
  hipMalloc(&narrow, count * sizeof(T));
  Narrow<<<count / 256, 256>>>(narrow, floats.data());
  TimeEither(
      state, [&] { Map<Function><<<count / 256, 256>>>(out.data(), narrow); },
      [&] { Map<Function><<<count / 256, 256>>>(out.data(), floats.data()); }, out, 0.02F);
  hipFree(narrow);
}

template <typename T>
bool AddFormat(const std::string& name) {
  return AddFeature("halves", name + "Scale", Run<Scale, T>, 4096, 1 << 23) &&
         AddFeature("halves", name + "Polynomial", Run<Polynomial, T>, 4096, 1 << 23) &&
         AddFeature("halves", name + "Sigmoid", Run<Sigmoid, T>, 4096, 1 << 23);
}

[[maybe_unused]] const bool kRegistered =
    AddFormat<__half>("Half") && AddFormat<__half2>("Half2") &&
    AddFormat<__hip_bfloat16>("Bfloat") && AddFormat<__hip_bfloat162>("Bfloat2");

}  // namespace
}  // namespace tripod::benchmarks
