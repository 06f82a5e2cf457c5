// What the entry points call. All forms of a routine, batched or not, come to one function.

#ifndef TRIPOD_HIPBLAS_ROUTINES_H_
#define TRIPOD_HIPBLAS_ROUTINES_H_

#include <hipblas/hipblas.h>

#include <cstdint>
#include <optional>

namespace tripod::blas {

enum class Storage : uint8_t { kDense, kBanded, kPacked };

// What a routine does not take keeps a valid value.
struct Call {
  hipblasHandle_t handle;
  hipDataType element;
  hipDataType scalar = element;
  int64_t count;  // Of the batch's items.
  bool is_strided;
  bool wide;  // An index has 64 bits.
  int64_t m = 1;
  int64_t n = 1;
  int64_t k = 1;
  int64_t kl = 0;
  int64_t ku = 0;
  hipblasOperation_t trans_a = HIPBLAS_OP_N;
  hipblasOperation_t trans_b = HIPBLAS_OP_N;
  hipblasFillMode_t uplo = HIPBLAS_FILL_MODE_UPPER;
  hipblasDiagType_t diag = HIPBLAS_DIAG_NON_UNIT;
  hipblasSideMode_t side = HIPBLAS_SIDE_LEFT;
  Storage storage = Storage::kDense;
  bool conjugates = false;  // As dotc, gerc and the routines for Hermitian matrices do.
};

// A vector or a matrix for each item of a batch. Increments and strides count elements, and a
// matrix's increment is its leading dimension.
struct Operand {
  [[nodiscard]] constexpr bool is_null() const { return !start && !table; }

  // The element that lies first in memory.
  template <typename T>
  [[nodiscard]] constexpr T* At(int64_t item) const {
    return table ? static_cast<T*>(table[item]) : static_cast<T*>(start) + (item * stride);
  }

  void* start;
  void* const* table;
  int64_t increment;
  int64_t stride;
};

inline Operand Strided(const void* start, int64_t increment, int64_t stride) {
  return {const_cast<void*>(start), nullptr, increment, stride};
}
inline Operand Table(const void* table, int64_t increment) {
  return {nullptr, static_cast<void* const*>(table), increment, 0};
}

hipblasStatus_t Axpy(const Call& call, const void* alpha, Operand x, Operand y);
hipblasStatus_t Copy(const Call& call, Operand x, Operand y);
hipblasStatus_t Scal(const Call& call, const void* alpha, Operand x);
hipblasStatus_t Swap(const Call& call, Operand x, Operand y);

hipblasStatus_t Rot(const Call& call, Operand x, Operand y, const void* c, const void* s);
hipblasStatus_t Rotm(const Call& call, Operand x, Operand y, Operand param);
hipblasStatus_t Rotg(const Call& call, Operand a, Operand b, Operand c, Operand s);
hipblasStatus_t Rotmg(const Call& call, Operand d1, Operand d2, Operand x1, Operand y1,
                      Operand param);

hipblasStatus_t Amax(const Call& call, Operand x, void* result);
hipblasStatus_t Amin(const Call& call, Operand x, void* result);
hipblasStatus_t Asum(const Call& call, Operand x, void* result);
hipblasStatus_t Dot(const Call& call, Operand x, Operand y, void* result);

hipblasStatus_t Nrm2(const Call& call, Operand x, void* result);

hipblasStatus_t Gemv(const Call& call, const void* alpha, Operand a, Operand x, const void* beta,
                     Operand y);
hipblasStatus_t Symv(const Call& call, const void* alpha, Operand a, Operand x, const void* beta,
                     Operand y);
hipblasStatus_t Trmv(const Call& call, Operand a, Operand x);
hipblasStatus_t Trsv(const Call& call, Operand a, Operand x);
hipblasStatus_t Ger(const Call& call, const void* alpha, Operand x, Operand y, Operand a);
hipblasStatus_t Syr(const Call& call, const void* alpha, Operand x, Operand a);
hipblasStatus_t Syr2(const Call& call, const void* alpha, Operand x, Operand y, Operand a);

hipblasStatus_t Gemm(const Call& call, const void* alpha, Operand a, Operand b, const void* beta,
                     Operand c);
hipblasStatus_t GemmEx(const Call& call, const void* alpha, Operand a, hipDataType a_type,
                       Operand b, hipDataType b_type, const void* beta, Operand c,
                       hipDataType c_type, hipblasComputeType_t compute,
                       hipblasGemmAlgo_t algorithm,
                       hipblasGemmFlags_t flags = HIPBLAS_GEMM_FLAGS_NONE);
hipblasStatus_t Symm(const Call& call, const void* alpha, Operand a, Operand b, const void* beta,
                     Operand c);
hipblasStatus_t Syrk(const Call& call, const void* alpha, Operand a, const void* beta, Operand c);
hipblasStatus_t Syrkx(const Call& call, const void* alpha, Operand a, Operand b, const void* beta,
                      Operand c);
hipblasStatus_t Syr2k(const Call& call, const void* alpha, Operand a, Operand b, const void* beta,
                      Operand c);
hipblasStatus_t Trmm(const Call& call, const void* alpha, Operand a, Operand b, Operand c);
hipblasStatus_t Trsm(const Call& call, const void* alpha, Operand a, Operand b);
hipblasStatus_t Trtri(const Call& call, Operand a, Operand inverse);
hipblasStatus_t Geam(const Call& call, const void* alpha, Operand a, const void* beta, Operand b,
                     Operand c);
hipblasStatus_t Dgmm(const Call& call, Operand a, Operand x, Operand c);

hipblasStatus_t Getrf(const Call& call, Operand a, Operand pivots, int* info);
hipblasStatus_t Getrs(const Call& call, Operand a, Operand pivots, Operand b, int* info);
hipblasStatus_t Getri(const Call& call, Operand a, Operand pivots, Operand c, int* info);
hipblasStatus_t Geqrf(const Call& call, Operand a, Operand tau, int* info);
hipblasStatus_t Gels(const Call& call, Operand a, Operand b, int* info, int* singular);

// These check the types that they are given, and go on to the routine of the same name.
hipblasStatus_t AxpyEx(Call call, const void* alpha, hipDataType alpha_type, Operand x,
                       hipDataType x_type, Operand y, hipDataType y_type, hipDataType execution);
hipblasStatus_t DotEx(Call call, Operand x, hipDataType x_type, Operand y, hipDataType y_type,
                      void* result, hipDataType result_type, hipDataType execution);
hipblasStatus_t Nrm2Ex(Call call, Operand x, hipDataType x_type, void* result,
                       hipDataType result_type, hipDataType execution);
hipblasStatus_t RotEx(Call call, Operand x, hipDataType x_type, Operand y, hipDataType y_type,
                      const void* c, const void* s, hipDataType cs_type, hipDataType execution);
hipblasStatus_t ScalEx(Call call, const void* alpha, hipDataType alpha_type, Operand x,
                       hipDataType x_type, hipDataType execution);
hipblasStatus_t TrsmEx(Call call, const void* alpha, Operand a, Operand b, Operand inverses,
                       hipDataType type);

inline hipblasStatus_t Unsupported(const Call& call) {
  return call.handle ? HIPBLAS_STATUS_NOT_SUPPORTED : HIPBLAS_STATUS_NOT_INITIALIZED;
}

// Without a stream, these wait.
hipblasStatus_t CopyVector(int n, int element_bytes, const void* from, int from_step, void* to,
                           int to_step, std::optional<hipStream_t> stream);
hipblasStatus_t CopyMatrix(int rows, int columns, int element_bytes, const void* from,
                           int from_step, void* to, int to_step, std::optional<hipStream_t> stream);

}  // namespace tripod::blas

#endif  // TRIPOD_HIPBLAS_ROUTINES_H_
