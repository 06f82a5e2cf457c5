// A stand-in for rocBLAS, for the CPU: one strided product of floats, with scalars on the host.

#include <hip/hip_runtime_api.h>

#include <cstdint>
#include <initializer_list>

namespace {

struct State {
  hipStream_t stream = nullptr;
};

constexpr int kFloat = 151;
constexpr int kPlain = 111;
constexpr int kNotImplemented = 2;

}  // namespace

extern "C" {

int rocblas_double_products = 0;

int rocblas_create_handle(State** state) { return *state = new State, 0; }
int rocblas_destroy_handle(State* state) { return delete state, 0; }
int rocblas_set_stream(State* state, hipStream_t stream) { return state->stream = stream, 0; }
int rocblas_set_pointer_mode(State* /*state*/, int mode) { return mode == 0 ? 0 : kNotImplemented; }
int rocblas_gemm_batched_ex() { return kNotImplemented; }

int rocblas_gemm_strided_batched_ex(State* state, int trans_a, int trans_b, int m, int n, int k,
                                    const float* alpha, const float* a, int a_type, int lda,
                                    int64_t stride_a, const float* b, int b_type, int ldb,
                                    int64_t stride_b, const float* beta, const float* c, int c_type,
                                    int ldc, int64_t stride_c, float* d, int d_type, int ldd,
                                    int64_t stride_d, int count, int compute) {
  for (const int type : {a_type, b_type, c_type, d_type, compute}) {
    if (type != kFloat || hipStreamSynchronize(state->stream) != hipSuccess) return kNotImplemented;
  }
  for (int at = 0; at < m * n * count; ++at) {
    const int i = at % m;
    const int j = at / m % n;
    const int item = at / m / n;
    float sum = 0;
    for (int l = 0; l < k; ++l)
      sum += a[(item * stride_a) + (trans_a == kPlain ? i + (l * lda) : l + (i * lda))] *
             b[(item * stride_b) + (trans_b == kPlain ? l + (j * ldb) : j + (l * ldb))];
    d[(item * stride_d) + i + (j * ldd)] =
        (*alpha * sum) + (*beta * c[(item * stride_c) + i + (j * ldc)]);
  }
  ++rocblas_double_products;
  return 0;
}

}  // extern "C"
