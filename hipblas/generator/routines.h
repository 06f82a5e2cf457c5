// The routines, each of which stands for its forms: by type, batched or not, and with 64-bit sizes.

#ifndef TRIPOD_HIPBLAS_GENERATOR_ROUTINES_H_
#define TRIPOD_HIPBLAS_GENERATOR_ROUTINES_H_

#include <string>
#include <string_view>
#include <vector>

#include "hipblas/generator/description.h"

namespace tripod::blas {

struct Routine {
  // A function of hipblas/routines.h. It gets a Call with the sizes and modes, and then the other
  // parameters, each vector or matrix as one Operand.
  std::string implementation;
  // For float, double, complex float, complex double, the last two with real scalars, half and
  // bfloat16. A dash stands for none. An Ex form has one name, and takes its types as arguments.
  std::string names;
  // The parameters of the plain form, after the handle. `&` marks what is written, `:real` a real
  // number among complex ones, and `#` the place of a batch's size, if that is not the last.
  std::string parameters;
  // The last members of the Call. Its initialiser lets a row leave it out.
  std::string options = "";  // NOLINT(readability-redundant-string-init)
  bool has_wide_forms = true;
  bool is_only_batched = false;
};

std::vector<Routine> Routines();
std::vector<Function> FormsOf(const Routine& routine);

std::vector<std::string> Words(std::string_view text, const std::string& prefix = "");

}  // namespace tripod::blas

#endif  // TRIPOD_HIPBLAS_GENERATOR_ROUTINES_H_
