// The contents of libhiprtc-builtins.so.7.

#include "compiler/builtins/embedded.h"

const unsigned char* TripodBuiltins() {
  alignas(4096) static constexpr unsigned char kBundle[] = {
// NOLINTNEXTLINE(bugprone-string-literal-with-embedded-nul): it is not a string.
#embed "compiler/builtins/builtins.bundle"
  };
  return kBundle;
}
