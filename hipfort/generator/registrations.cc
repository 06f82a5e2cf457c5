// The forms of hipHostRegister and its relatives that take Fortran's arrays, and count in elements.

#include <format>

#include "hipfort/generator/elements.h"
#include "hipfort/generator/modules.h"

namespace tripod::fortran {
namespace {

// The first argument is an array of extents.
constexpr char kRegister[] = R"(    integer(c_size_t) :: extents({1})
    extents = {0}
    returned = hipErrorInvalidValue
    if (any(extents < 0) .or. .not. is_contiguous(hostPtr)) return
    if (product(real(extents, c_double)) > size(hostPtr, kind=c_size_t)) return
    returned = hipHostRegister_(c_loc(hostPtr), product(extents) * (storage_size(hostPtr) / 8), flags)
)";

constexpr char kRegisterScalar[] =
    "    returned = hipHostRegister_(c_loc(hostPtr), storage_size(hostPtr, c_size_t) / 8, flags)\n";

constexpr char kRefuseGaps[] = R"(    returned = hipErrorInvalidValue
    if (.not. is_contiguous(hstPtr)) return
)";

constexpr char kMap[] = R"(    type(c_ptr) :: address
    nullify(devPtr)
{0}    returned = hipHostGetDevicePointer_(address, c_loc(hstPtr), flags)
    if (returned == hipSuccess) call c_f_pointer(address, devPtr{1})
)";

void AddForms(Module& module, const Element& element, int rank) {
  const auto name = [&](const char* generic) { return SpecificName(generic, element, rank); };
  const std::string array = element.type + Dimension(rank);
  const Argument host = {"hostPtr", array + ", target, intent(in)", "c_loc(hostPtr)"};
  const Argument flags = Integer("flags");
  const bool is_scalar = rank == 0;

  module.Define(
      "hipHostRegister", name("hipHostRegister") + "_nosize", {host, flags},
      is_scalar ? kRegisterScalar : std::format(kRegister, "shape(hostPtr, c_size_t)", rank));
  for (const char* kind : kCountKinds) {
    if (is_scalar) break;
    Arguments arguments = {host};
    const std::string lengths = AddLengths(arguments, rank, kind);
    arguments.push_back(flags);
    module.Define("hipHostRegister", name("hipHostRegister") + "_" + kind, arguments,
                  std::format(kRegister, lengths, rank));
  }
  module.Overload("hipHostUnregister", name("hipHostUnregister"), "hipHostUnregister_", {host});
  module.Overload("hipHostGetFlags", name("hipHostGetFlags"), "hipHostGetFlags_rank_0",
                  {{"flagsPtr", "integer(c_int), intent(out)"}, host});
  module.Define("hipHostGetDevicePointer", name("hipHostGetDevicePointer"),
                {{"devPtr", array + ", pointer"}, {"hstPtr", host.declaration}, flags},
                std::format(kMap, is_scalar ? "" : kRefuseGaps,
                            is_scalar ? "" : ", shape(hstPtr, c_size_t)"));
}

}  // namespace

void AddRegistrations(Module& module) {
  for (const Element& element : kElements) {
    for (int rank = 0; rank <= kMostRanks; ++rank) AddForms(module, element, rank);
  }
}

}  // namespace tripod::fortran
