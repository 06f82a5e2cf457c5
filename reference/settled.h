// References in 50 digits, for results so near the midpoint of two floats that a long double might
// be on the wrong side of it.

#ifndef TRIPOD_REFERENCE_SETTLED_H_
#define TRIPOD_REFERENCE_SETTLED_H_

#include <string>

#include "reference/reference.h"

namespace tripod::reference {

using Function = Real (*)(const Arguments&);

// Of two adjacent floats.
Real NearestMidpoint(Real value);

// The function's value from 50 digits, where it has such a form and the value is in a float's
// range. It is never a midpoint, but lies on the exact value's side, or for a tie on the even
// one's.
Real Precisely(Function function, const Arguments& a);

// The same, but it spends the time only next to a midpoint.
Real Settled(Function function, const Arguments& a);

// Whose work the function's values are.
std::string OracleOf(Function function, bool precisely = false);

}  // namespace tripod::reference

#endif  // TRIPOD_REFERENCE_SETTLED_H_
