// Products on an AMD GPU, by rocBLAS. It is a HIP program itself, so it takes our streams as they
// are.

#include <mutex>

#include "hipblas/native/gpu_library.h"
#include "hipblas/native/symbols.h"

namespace tripod::blas {
namespace {

struct Routines : Symbols {
  // Earlier versions would load a HIP runtime of their own.
  Routines() : Symbols{"librocblas.so.5", "/opt/rocm/lib/librocblas.so.5"} {}

  // The result goes to D, which may be C.
  using Tables = int(void* handle, int trans_a, int trans_b, int m, int n, int k, const void* alpha,
                     const void* a, int a_type, int lda, const void* b, int b_type, int ldb,
                     const void* beta, const void* c, int c_type, int ldc, void* d, int d_type,
                     int ldd, int count, int compute, int algorithm, int solution, unsigned flags);
  using Strides = int(void* handle, int trans_a, int trans_b, int m, int n, int k,
                      const void* alpha, const void* a, int a_type, int lda, int64_t stride_a,
                      const void* b, int b_type, int ldb, int64_t stride_b, const void* beta,
                      const void* c, int c_type, int ldc, int64_t stride_c, void* d, int d_type,
                      int ldd, int64_t stride_d, int count, int compute, int algorithm,
                      int solution, unsigned flags);

  int (*create)(void**) = Find<int(void**)>("rocblas_create_handle");
  int (*destroy)(void*) = Find<int(void*)>("rocblas_destroy_handle");
  int (*set_stream)(void*, hipStream_t) = Find<int(void*, hipStream_t)>("rocblas_set_stream");
  int (*set_pointer_mode)(void*, int) = Find<int(void*, int)>("rocblas_set_pointer_mode");
  Tables* gemm_batched = Find<Tables>("rocblas_gemm_batched_ex");
  Strides* gemm_strided = Find<Strides>("rocblas_gemm_strided_batched_ex");
};

const Routines& Loaded() {
  static const Routines kRoutines;
  return kRoutines;
}

int NumberOf(hipDataType type) {
  switch (type) {
    case HIP_R_16F:
      return 150;
    case HIP_R_32F:
      return 151;
    case HIP_R_64F:
      return 152;
    case HIP_C_32F:
      return 154;
    case HIP_C_64F:
      return 155;
    case HIP_R_8I:
      return 160;
    case HIP_R_32I:
      return 162;
    default:
      return 168;
  }
}

class Rocblas final : public GpuLibrary {
 public:
  ~Rocblas() override {
    if (handle_) Loaded().destroy(handle_);
  }

 private:
  std::optional<hipError_t> Enqueue(const Handle& handle, const GpuGemm& gemm) override {
    const Routines& rocblas = Loaded();
    const std::scoped_lock lock(mutex_);
    // Making a handle allocates, which a capture forbids.
    hipStreamCaptureStatus capture = hipStreamCaptureStatusNone;
    if (!handle_ && (hipStreamIsCapturing(handle.stream, &capture) != hipSuccess ||
                     capture != hipStreamCaptureStatusNone || rocblas.create(&handle_) != 0))
      return {};
    if (rocblas.set_stream(handle_, handle.stream) != 0 ||
        rocblas.set_pointer_mode(handle_, gemm.alpha_on_device ? 1 : 0) != 0)
      return {};
    const GpuGemm::Argument& a = gemm.a;
    const GpuGemm::Argument& b = gemm.b;
    const GpuGemm::Argument& c = gemm.c;
    const int input = NumberOf(a.type);
    const int output = NumberOf(c.type);
    const auto call = [&](auto* routine, auto... operands) {
      return routine(handle_, a.operation, b.operation, gemm.m, gemm.n, gemm.k, gemm.alpha(),
                     a.pointer, input, a.pitch, operands..., gemm.count, NumberOf(gemm.scalar_type),
                     0, 0, 0);
    };
    const int status =
        gemm.has_tables
            ? call(rocblas.gemm_batched, b.pointer, input, b.pitch, gemm.beta(), c.pointer, output,
                   c.pitch, c.pointer, output, c.pitch)
            : call(rocblas.gemm_strided, a.stride, b.pointer, input, b.pitch, b.stride, gemm.beta(),
                   c.pointer, output, c.pitch, c.stride, c.pointer, output, c.pitch, c.stride);
    return status == 0 ? std::optional(hipSuccess) : std::nullopt;
  }

  std::mutex mutex_;  // Guards the handle.
  void* handle_ = nullptr;
};

}  // namespace

std::shared_ptr<Library> OpenRocblas() {
  return Loaded().is_complete() ? std::make_shared<Rocblas>() : nullptr;
}

}  // namespace tripod::blas
