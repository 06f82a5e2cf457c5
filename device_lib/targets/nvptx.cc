// The abstract functions of hip/detail/builtins.h on NVIDIA GPUs. Votes and shuffles are not here:
// they need the set of converged lanes, which the compiler works out.

#include <stddef.h>

namespace {

unsigned Pick(int dimension, unsigned x, unsigned y, unsigned z) {
  if (dimension == 0) return x;
  return dimension == 1 ? y : z;
}

}  // namespace

extern "C" {

// System calls of the driver.
int vprintf(const char* format, const char* arguments);
void __assertfail(const char* condition, const char* file, unsigned line, const char* function,
                  size_t character_size);

unsigned __tripod_thread_id(int dimension) {
  return Pick(dimension, __nvvm_read_ptx_sreg_tid_x(), __nvvm_read_ptx_sreg_tid_y(),
              __nvvm_read_ptx_sreg_tid_z());
}

unsigned __tripod_block_id(int dimension) {
  return Pick(dimension, __nvvm_read_ptx_sreg_ctaid_x(), __nvvm_read_ptx_sreg_ctaid_y(),
              __nvvm_read_ptx_sreg_ctaid_z());
}

unsigned __tripod_block_size(int dimension) {
  return Pick(dimension, __nvvm_read_ptx_sreg_ntid_x(), __nvvm_read_ptx_sreg_ntid_y(),
              __nvvm_read_ptx_sreg_ntid_z());
}

unsigned __tripod_grid_size(int dimension) {
  return Pick(dimension, __nvvm_read_ptx_sreg_nctaid_x(), __nvvm_read_ptx_sreg_nctaid_y(),
              __nvvm_read_ptx_sreg_nctaid_z());
}

unsigned __tripod_lane_id() { return __nvvm_read_ptx_sreg_laneid(); }

void __tripod_barrier() { __syncthreads(); }

int __tripod_print(const char* format, const char* arguments) { return vprintf(format, arguments); }

void __tripod_assert_fail(const char* condition, const char* file, unsigned line,
                          const char* function) {
  __assertfail(condition, file, line, function, sizeof(char));
}

}  // extern "C"
