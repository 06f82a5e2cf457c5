// Values of a row's types: to and from their bits, and the distance between two.

#ifndef TRIPOD_TOOLS_ULP_VALUES_H_
#define TRIPOD_TOOLS_ULP_VALUES_H_

#include <string>

#include "tools/ulp/function.h"

namespace tripod::ulp {

inline bool IsFloating(Type type) { return type <= Type::kDouble; }
int WidthOf(Type type);
int FractionBitsOf(Type type);

Real Decode(Bits bits, Type type);
// Rounds to the nearest value of `type`.
Bits Encode(Real value, Type type);
Arguments Decode(const Function& function, const Inputs& inputs);

// In hex, such as "0x1.8p+1, 3".
std::string Show(const Function& function, const Inputs& inputs);

// The distance between the two values of `type` that `exact` lies between.
Real UlpOf(Real exact, Type type);

// Infinite where the one is NaN and the other not, or where a zero that stands for a tiny value has
// the wrong sign. A value beyond
// the type's range counts as the power of two that follows its largest.
Real Distance(Real found, Real exact, Type type);

}  // namespace tripod::ulp

#endif  // TRIPOD_TOOLS_ULP_VALUES_H_
