// The fast intrinsics, for a target with no hardware for them: they are the accurate functions. A
// target that has some defines the same functions in its own library.

#include "device_lib/math/accurate.h"

#define TRIPOD_FORWARD(name) \
  float __tripod_fast_##name(float x) { return __tripod_##name(x); }

extern "C" {

TRIPOD_FORWARD(cosf)
TRIPOD_FORWARD(exp10f)
TRIPOD_FORWARD(exp2f)
TRIPOD_FORWARD(expf)
TRIPOD_FORWARD(log10f)
TRIPOD_FORWARD(log2f)
TRIPOD_FORWARD(logf)
TRIPOD_FORWARD(rsqrtf)
TRIPOD_FORWARD(sinf)
TRIPOD_FORWARD(tanf)
TRIPOD_FORWARD(tanhf)

float __tripod_fast_powf(float x, float y) { return __tripod_exp2f(y * __tripod_log2f(x)); }
float __tripod_fast_dividef(float x, float y) { return x / y; }

}  // extern "C"
