// The errors that rows allow.

#ifndef TRIPOD_TOOLS_ULP_BOUNDS_H_
#define TRIPOD_TOOLS_ULP_BOUNDS_H_

#include "tools/ulp/function.h"

namespace tripod::ulp {

Bound OneUlp();
Bound HalfUlp();
// For a narrow type's function that rounds the float's.
Bound FromFloat();

// For jn and yn.
Bound AnyOrderInDouble();
template <typename T>
Bound AnyOrder() {
  return sizeof(T) == sizeof(float) ? OneUlp() : AnyOrderInDouble();
}

// The rest are from CUDA's programming guide, which counts ULPs from the correctly rounded result.
Bound Cuda(int ulps);
Bound CudaBessel();

// Its fast intrinsics promise nothing outside their domains. `bits` gives an absolute error.
Bound FastCircular(double bits);
Bound FastExponential(double growth);
Bound FastLogarithm(double bits, int ulps);
Bound FastQuotient();
Bound FastTangent();
Bound FastPower();

}  // namespace tripod::ulp

#endif  // TRIPOD_TOOLS_ULP_BOUNDS_H_
