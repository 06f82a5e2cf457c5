// The floating-point mode of a device's work.

#ifndef TRIPOD_RUNTIME_BACKENDS_CPU_IEEE_MODE_H_
#define TRIPOD_RUNTIME_BACKENDS_CPU_IEEE_MODE_H_

#include <immintrin.h>

namespace tripod::cpu {

// The program may have turned on flush-to-zero or another rounding for its own code.
class IeeeMode {
 public:
  // Writing the register is slow, and seldom needed.
  IeeeMode() {
    if ((before_ & ~kFlags) != kIeee) _mm_setcsr(kIeee);
  }
  IeeeMode(const IeeeMode&) = delete;
  ~IeeeMode() {
    if (_mm_getcsr() != before_) _mm_setcsr(before_);
  }

 private:
  static constexpr unsigned kIeee = 0x1f80;
  static constexpr unsigned kFlags = 0x3f;  // Of the exceptions that have occurred.
  unsigned before_ = _mm_getcsr();
};

}  // namespace tripod::cpu

#endif  // TRIPOD_RUNTIME_BACKENDS_CPU_IEEE_MODE_H_
