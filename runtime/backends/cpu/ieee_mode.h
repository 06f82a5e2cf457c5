// The floating-point mode of a device's work.

#ifndef TRIPOD_RUNTIME_BACKENDS_CPU_IEEE_MODE_H_
#define TRIPOD_RUNTIME_BACKENDS_CPU_IEEE_MODE_H_

#include <immintrin.h>

namespace tripod::cpu {

// The program may have turned on flush-to-zero or another rounding for its own code.
class IeeeMode {
 public:
  IeeeMode() { _mm_setcsr(kIeee); }
  IeeeMode(const IeeeMode&) = delete;
  ~IeeeMode() { _mm_setcsr(before_); }

 private:
  static constexpr unsigned kIeee = 0x1f80;
  unsigned before_ = _mm_getcsr();
};

}  // namespace tripod::cpu

#endif  // TRIPOD_RUNTIME_BACKENDS_CPU_IEEE_MODE_H_
