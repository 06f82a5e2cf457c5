// printf on NVIDIA GPUs.

#include "device_lib/targets/print_sender.h"

extern "C" tripod::PrintChannel __tripod_print_channel;

namespace {

struct Gpu {
  static const tripod::PrintChannel& Channel() { return __tripod_print_channel; }
  static uint64_t Reserve(uint64_t cells) {
    return __nvvm_atom_add_gen_l(reinterpret_cast<long*>(Channel().reserved), cells);
  }
  static void Pause() {
    constexpr unsigned kNanoseconds = 20000;
    asm volatile("/* device_lib */ nanosleep.u32 %0;" : : "n"(kNanoseconds));
  }
};

}  // namespace

extern "C" int __tripod_print(const char* format, const uint64_t* values, unsigned words,
                              bool needs_result) {
  return tripod::PrintSender<Gpu>::Print(format, values, words, needs_result);
}
