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

// For the neighbourhood of zeros, where a long double's error is not relative. It is slow.
using Precise = boost::multiprecision::cpp_bin_float_50;

}  // namespace tripod::reference

#endif  // TRIPOD_REFERENCE_POLICY_H_
