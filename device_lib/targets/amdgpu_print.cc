// printf on AMD GPUs.

#include "device_lib/targets/amdgpu.h"
#include "device_lib/targets/print_sender.h"

namespace tripod::amdgpu {
namespace {

struct Gpu {
  static const PrintChannel& Channel() { return Hidden().services->print; }
  static uint64_t Reserve(uint64_t cells) {
    return __scoped_atomic_fetch_add(Channel().reserved, cells, __ATOMIC_RELAXED,
                                     __MEMORY_SCOPE_DEVICE);
  }
  static void Pause() { __builtin_amdgcn_s_sleep(127); }
};

}  // namespace

extern "C" [[gnu::noinline]] int __tripod_print(const char* format, const uint64_t* values,
                                                unsigned words, bool needs_result) {
  int result = -1;
  InTurn([&] { result = PrintSender<Gpu>::Print(format, values, words, needs_result); });
  return result;
}

}  // namespace tripod::amdgpu
