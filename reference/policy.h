// How the references use Boost.Math.

#ifndef TRIPOD_REFERENCE_POLICY_H_
#define TRIPOD_REFERENCE_POLICY_H_

#include <boost/math/policies/policy.hpp>
#include <boost/multiprecision/cpp_bin_float.hpp>

namespace tripod::reference {

// Errors give NaN or infinity, as in C.
using Quiet = boost::math::policies::policy<
    boost::math::policies::domain_error<boost::math::policies::ignore_error>,
    boost::math::policies::pole_error<boost::math::policies::ignore_error>,
    boost::math::policies::overflow_error<boost::math::policies::ignore_error>>;

// For the neighbourhood of zeros, where a long double's error is not relative, and of midpoints. It
// is slow.
using Precise = boost::multiprecision::cpp_bin_float_50;

// Each is defined beside its kin, since Boost's templates are slow to compile.
Precise PreciseErf(const Precise& x);
Precise PreciseErfc(const Precise& x);
Precise PreciseLgamma(const Precise& x);
// x is positive, and n is not negative.
Precise PreciseBessel(bool is_j, int n, const Precise& x);
Precise PreciseModified(int n, const Precise& x);
// sin(x + quadrants pi / 2), for any double x.
Precise PreciseSin(const Precise& x, double quadrants);

}  // namespace tripod::reference

#endif  // TRIPOD_REFERENCE_POLICY_H_
