// The generated modules, by subject.

#ifndef TRIPOD_HIPFORT_GENERATOR_MODULES_H_
#define TRIPOD_HIPFORT_GENERATOR_MODULES_H_

#include <ostream>

#include "hipfort/generator/bindings.h"

namespace tripod::fortran {

// hipfort_enums, hipfort_types and hipfort.
void WriteRuntime(std::ostream& out);
// hipfort_hipblas, and the modules that hipfort has for its parts.
void WriteBlas(std::ostream& out);

// The forms of allocations and copies that take Fortran's arrays.
void AddArrayForms(Module& module);

}  // namespace tripod::fortran

#endif  // TRIPOD_HIPFORT_GENERATOR_MODULES_H_
