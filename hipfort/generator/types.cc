// The runtime's constants and derived types, from its C headers: the compiler supplies every value.

#include "hipfort/generator/types.h"

#include <hip/library_types.h>

#include "hipfort/generator/modules.h"

namespace tripod::fortran {

void WriteTypes(std::ostream& out) {
  Module enums("hipfort_enums", {});
#define __TRIPOD_ERROR(name, value, text) enums.Constant(#name, name);
#include <hip/detail/errors.def>
#define TRIPOD_CONSTANT(name) enums.Constant(#name, static_cast<int>(name));
#include "hipfort/generator/constants.inc"
  enums.Write(out);

  // hipfort has the flags in this module.
  Module types("hipfort_types", {"hipfort_enums"});
  types.Declare(
      "  type, bind(c) :: dim3\n    integer(c_int) :: x = 1, y = 1, z = 1\n  end type\n\n");
  types.Declare("  type, bind(c) :: hipDeviceProp_t\n");
#define TRIPOD_FIELD(name) types.Declare(Field<decltype(hipDeviceProp_t::name)>(#name));
#include "hipfort/generator/fields.inc"
  types.Declare("  end type\n");
  types.Write(out);
}

}  // namespace tripod::fortran
