// hipfort's names for dummy arguments, which calls use as keywords.

#ifndef TRIPOD_HIPFORT_GENERATOR_NAMES_H_
#define TRIPOD_HIPFORT_GENERATOR_NAMES_H_

#include <string>

namespace tripod::fortran {

// Both names are C's.
std::string DummyName(const std::string& function, const std::string& parameter);

}  // namespace tripod::fortran

#endif  // TRIPOD_HIPFORT_GENERATOR_NAMES_H_
