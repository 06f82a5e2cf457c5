// Products on an NVIDIA GPU, by cuBLAS. Its types of elements have HIP's numbers.

#include <atomic>
#include <mutex>

#include "hipblas/native/gpu_library.h"
#include "hipblas/native/symbols.h"

namespace tripod::blas {
namespace {

struct Routines : Symbols {
  Routines() : Symbols{"libcublas.so.13", "libcublas.so.12", "libcublas.so.11"} {}

  using Setter = int(void* handle, int mode);
  using Whole = int(void* handle, int trans_a, int trans_b, int m, int n, int k, const void* alpha,
                    const void* a, int a_type, int lda, const void* b, int b_type, int ldb,
                    const void* beta, void* c, int c_type, int ldc, int compute, int algorithm);
  using Tables = int(void* handle, int trans_a, int trans_b, int m, int n, int k, const void* alpha,
                     const void* a, int a_type, int lda, const void* b, int b_type, int ldb,
                     const void* beta, void* c, int c_type, int ldc, int count, int compute,
                     int algorithm);
  using Strides = int(void* handle, int trans_a, int trans_b, int m, int n, int k,
                      const void* alpha, const void* a, int a_type, int lda, int64_t stride_a,
                      const void* b, int b_type, int ldb, int64_t stride_b, const void* beta,
                      void* c, int c_type, int ldc, int64_t stride_c, int count, int compute,
                      int algorithm);

  int (*create)(void**) = Find<int(void**)>("cublasCreate_v2");
  int (*destroy)(void*) = Find<int(void*)>("cublasDestroy_v2");
  int (*set_stream)(void*, void*) = Find<int(void*, void*)>("cublasSetStream_v2");
  Setter* set_pointer_mode = Find<Setter>("cublasSetPointerMode_v2");
  Setter* set_math_mode = Find<Setter>("cublasSetMathMode");
  Whole* gemm = Find<Whole>("cublasGemmEx");
  Tables* gemm_batched = Find<Tables>("cublasGemmBatchedEx");
  Strides* gemm_strided = Find<Strides>("cublasGemmStridedBatchedEx");
};

const Routines& Loaded() {
  static const Routines kRoutines;
  return kRoutines;
}

int ComputeTypeOf(const GpuGemm& gemm) {
  switch (gemm.compute) {
    case HIPBLAS_COMPUTE_16F:
      return 64;
    case HIPBLAS_COMPUTE_64F:
      return 70;
    case HIPBLAS_COMPUTE_32I:
      return 72;
    case HIPBLAS_COMPUTE_32F_FAST_16F:
      return WideOf(gemm.a.type) == gemm.a.type ? 74 : 68;
    case HIPBLAS_COMPUTE_32F_FAST_16BF:
      return WideOf(gemm.a.type) == gemm.a.type ? 75 : 68;
    case HIPBLAS_COMPUTE_32F_FAST_TF32:
      return WideOf(gemm.a.type) == gemm.a.type ? 77 : 68;
    default:
      return 68;
  }
}

// Left to itself, cuBLAS may add the parts of a long sum in the result's narrower type.
int MathModeOf(const GpuGemm& gemm) {
  constexpr int kTf32 = 3;
  constexpr int kNoReducedPrecisionReduction = 16;
  return kNoReducedPrecisionReduction | (gemm.math_mode == HIPBLAS_TF32_TENSOR_OP_MATH ? kTf32 : 0);
}

class Cublas final : public GpuLibrary {
 public:
  ~Cublas() override {
    if (handle_) Loaded().destroy(handle_);
  }

 private:
  std::optional<hipError_t> Enqueue(const Handle& handle, const GpuGemm& gemm) override {
    hipStreamCaptureStatus capture = hipStreamCaptureStatusNone;
    if (const hipError_t error = hipStreamIsCapturing(handle.stream, &capture); error != hipSuccess)
      return error;
    if (capture != hipStreamCaptureStatusNone) {
      // A graph could not turn to our kernels later, and cuBLAS refuses many shapes of integers.
      if (gemm.a.type == HIP_R_8I || has_failed_to_start_) return {};
      return EnqueueNative(handle, "cuBLAS", 1,
                           [self = shared_from_this(), this, gemm](void* stream, uint64_t) {
                             return Run(gemm, stream);
                           });
    }
    bool has_run = false;
    const hipError_t error = EnqueueNative(handle, "cuBLAS", 1, [&](void* stream, uint64_t) {
      has_run = Run(gemm, stream);
      return true;
    });
    return has_run || error != hipSuccess ? std::optional(error) : std::nullopt;
  }

  // The device's context is current.
  bool Run(const GpuGemm& gemm, void* stream) {
    constexpr int kDefaultAlgorithm = -1;
    const Routines& cublas = Loaded();
    const std::scoped_lock lock(mutex_);
    if (!handle_ && !has_failed_to_start_) has_failed_to_start_ = cublas.create(&handle_) != 0;
    if (has_failed_to_start_ || (stream != stream_ && cublas.set_stream(handle_, stream) != 0))
      return false;
    stream_ = stream;
    if (cublas.set_pointer_mode(handle_, gemm.alpha_on_device ? 1 : 0) != 0 ||
        cublas.set_math_mode(handle_, MathModeOf(gemm)) != 0)
      return false;
    const GpuGemm::Argument& a = gemm.a;
    const GpuGemm::Argument& b = gemm.b;
    const GpuGemm::Argument& c = gemm.c;
    const auto call = [&](auto* routine, auto... operands) {
      return routine(handle_, a.operation - HIPBLAS_OP_N, b.operation - HIPBLAS_OP_N, gemm.m,
                     gemm.n, gemm.k, gemm.alpha(), a.pointer, a.type, a.pitch, operands...,
                     ComputeTypeOf(gemm), kDefaultAlgorithm) == 0;
    };
    if (gemm.has_tables)
      return call(cublas.gemm_batched, b.pointer, b.type, b.pitch, gemm.beta(), c.pointer, c.type,
                  c.pitch, gemm.count);
    if (gemm.count == 1)
      return call(cublas.gemm, b.pointer, b.type, b.pitch, gemm.beta(), c.pointer, c.type, c.pitch);
    return call(cublas.gemm_strided, a.stride, b.pointer, b.type, b.pitch, b.stride, gemm.beta(),
                c.pointer, c.type, c.pitch, c.stride, gemm.count);
  }

  std::mutex mutex_;  // Guards the handle, which graphs use too.
  void* handle_ = nullptr;
  void* stream_ = nullptr;  // Setting it takes time.
  std::atomic<bool> has_failed_to_start_ = false;
};

}  // namespace

std::shared_ptr<Library> OpenCublas() {
  return Loaded().is_complete() ? std::make_shared<Cublas>() : nullptr;
}

}  // namespace tripod::blas
