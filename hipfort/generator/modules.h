// The generated modules, by subject.

#ifndef TRIPOD_HIPFORT_GENERATOR_MODULES_H_
#define TRIPOD_HIPFORT_GENERATOR_MODULES_H_

#include <ostream>

#include "hipfort/generator/bindings.h"

namespace tripod::fortran {

// hipfort_enums and hipfort_types.
void WriteTypes(std::ostream& out);
// hipfort, and the modules of its parts.
void WriteRuntime(std::ostream& out);
// hipfort_hipblas, and the modules of its parts.
void WriteBlas(std::ostream& out);

// The forms that take Fortran's arrays, for a module that has the C functions.
void AddAllocations(Module& module);
void AddCopies(Module& module);
void AddRegistrations(Module& module);

}  // namespace tripod::fortran

#endif  // TRIPOD_HIPFORT_GENERATOR_MODULES_H_
