// The kernels of the functions that have tiers. It is compiled for each, with --device-math.

#include "tools/ulp/kernels.h"

namespace tripod::ulp {
namespace {

#define ROW(...)
#define TIMED(name, ...) TRIPOD_DEFINE_ROW(name, void) TRIPOD_DEFINE_ROW(name##f, Row_##name)
#include "tools/ulp/functions.def"
#undef TIMED

}  // namespace

std::map<std::string_view, Kernels> TRIPOD_KERNELS() {
  using T = float;
  return {
#define TIMED(name, signature, ...) \
  {#name "f", KernelsOf<Row_##name##f>(std::add_pointer_t<signature>())},
#include "tools/ulp/functions.def"
  };
}

}  // namespace tripod::ulp
