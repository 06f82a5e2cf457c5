// What cuBLAS and rocBLAS have in common: a GEMM with types for arguments.

#ifndef TRIPOD_HIPBLAS_NATIVE_GPU_LIBRARY_H_
#define TRIPOD_HIPBLAS_NATIVE_GPU_LIBRARY_H_

#include "hipblas/native/library.h"

namespace tripod::blas {

struct GpuGemm {
  struct Argument {
    void* pointer;  // To the first item, or to a table of all.
    hipDataType type;
    hipblasOperation_t operation;
    int pitch;
    int64_t stride;
  };

  [[nodiscard]] const void* alpha() const { return alpha_on_device ? alpha_on_device : scalars[0]; }
  [[nodiscard]] const void* beta() const { return beta_on_device ? beta_on_device : scalars[1]; }

  int m;
  int n;
  int k;
  int count;
  bool has_tables;
  Argument a;
  Argument b;
  Argument c;
  hipblasComputeType_t compute;
  hipDataType scalar_type;
  hipblasMath_t math_mode;
  // Both scalars are on the device, or both are here.
  const void* alpha_on_device = nullptr;
  const void* beta_on_device = nullptr;
  alignas(16) std::byte scalars[2][16] = {};
};

class GpuLibrary : public Library {
 public:
  std::optional<hipError_t> Multiply(const Batch& batch, const Product& product) final;

 protected:
  // Nothing if the library refuses it.
  virtual std::optional<hipError_t> Enqueue(const Handle& handle, const GpuGemm& gemm) = 0;

 private:
  std::optional<hipError_t> Delegate(const Batch& batch, const Product& product);
};

}  // namespace tripod::blas

#endif  // TRIPOD_HIPBLAS_NATIVE_GPU_LIBRARY_H_
