// The abstract functions of hip/detail/builtins.h on NVIDIA GPUs, but for those on warps.

namespace {

unsigned Pick(int dimension, unsigned x, unsigned y, unsigned z) {
  if (dimension == 0) return x;
  return dimension == 1 ? y : z;
}

}  // namespace

extern "C" {

// A system call of the driver.
void __assertfail(const char* condition, const char* file, unsigned line, const char* function,
                  unsigned long character_size);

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

unsigned __tripod_counting_barrier(bool predicate) { return __nvvm_bar0_popc(predicate ? 1 : 0); }

unsigned __tripod_unit_id() { return __nvvm_read_ptx_sreg_smid(); }

bool __tripod_is_shared(const void* pointer) { return __nvvm_isspacep_shared(pointer); }
bool __tripod_is_private(const void* pointer) { return __nvvm_isspacep_local(pointer); }

// A cooperative launch leaves the address of two words in these registers. The first is a size.
unsigned* __tripod_grid_counter() {
  unsigned* words = nullptr;
  asm("/* device_lib */ { .reg .b32 high, low; mov.b32 high, %%envreg1; mov.b32 low, %%envreg2; "
      "mov.b64 %0, {low, high}; }"
      : "=l"(words));
  return words ? words + 1 : nullptr;
}

// The instruction has a further meaning for each nibble's top bit.
unsigned __tripod_permute_bytes(unsigned x, unsigned y, unsigned selector) {
  return __nvvm_prmt(x, y, selector & 0x7777);
}

// Clang has no builtins for these.
#define TRIPOD_DOT(a, b)                                \
  [[gnu::const]] unsigned Dot##a##b(unsigned, unsigned, \
                                    unsigned) __asm("llvm.nvvm.idp4a." #a "." #b);
TRIPOD_DOT(s, s)
TRIPOD_DOT(s, u)
TRIPOD_DOT(u, s)
TRIPOD_DOT(u, u)

unsigned __tripod_dot_bytes(bool a_is_signed, unsigned a, bool b_is_signed, unsigned b,
                            unsigned sum) {
  if (a_is_signed) return b_is_signed ? Dotss(a, b, sum) : Dotsu(a, b, sum);
  return b_is_signed ? Dotus(a, b, sum) : Dotuu(a, b, sum);
}

void __tripod_assert_fail(const char* condition, const char* file, unsigned line,
                          const char* function) {
  __assertfail(condition, file, line, function, sizeof(char));
}

}  // extern "C"
