// The forms of allocations that take Fortran's pointers, and count in elements.

#include <format>

#include "hipfort/generator/elements.h"
#include "hipfort/generator/modules.h"

namespace tripod::fortran {
namespace {

constexpr char kCopySource[] =
    R"(    if (present(dsource)) returned = hipMemcpy(ptr, dsource, hipMemcpyDefault)
    if (present(source)) returned = hipMemcpy(ptr, source, hipMemcpyDefault)
)";

constexpr char kAllocateScalar[] = R"(    type(c_ptr) :: address
    nullify(ptr)
    returned = hipErrorInvalidValue
    if (present(dsource) .and. present(source)) return
    returned = {0}_(address, storage_size(ptr, c_size_t) / 8{1})
    if (returned /= hipSuccess) return
    call c_f_pointer(address, ptr)
)";

// The shape comes from one of the optional arguments.
constexpr char kAllocateArray[] =
    R"(    integer(c_size_t) :: extents({2}), first({2}), last({2}), bytes
    type(c_ptr) :: address
    {3}, pointer, contiguous :: flat(:)
    nullify(ptr)
    returned = hipErrorInvalidValue
    if (count([present(dims), present(dims8), present(source), present(dsource), present(mold)]) /= 1) return
    if (present(dims)) extents = dims
    if (present(dims8)) extents = dims8
    if (present(source)) extents = shape(source, c_size_t)
    if (present(dsource)) extents = shape(dsource, c_size_t)
    if (present(mold)) extents = shape(mold, c_size_t)
    if (any(extents < 0)) return
    returned = hipErrorOutOfMemory
    if (product(real(extents, c_double)) > 2d0**56) return
    first = 1
    if (present(lbounds)) first = lbounds
    if (present(lbounds8)) first = lbounds8
    last = first + extents - 1
    bytes = product(extents) * (storage_size(ptr) / 8)
    returned = {0}_(address, max(bytes, 1_c_size_t){1})
    if (returned /= hipSuccess) return
    call c_f_pointer(address, flat, [product(extents)])
    ptr({4}) => flat
)";

// Freeing a null address succeeds, so only_if_allocated merely saves the call.
constexpr char kFree[] = R"(    returned = hipSuccess
    if (associated(ptr)) then
      returned = {0}_(c_loc(ptr))
      if (returned == hipSuccess) nullify(ptr)
      return
    end if
    if (present(only_if_allocated)) then
      if (only_if_allocated) return
    end if
    returned = {0}_(c_null_ptr)
)";

Argument Pointer(const Element& element, int rank) {
  return {"ptr", element.type + Dimension(rank) + ", pointer"};
}

bool HasFlags(const std::string& generic) { return generic != "hipMalloc"; }

void AddGeneralForm(Module& module, const std::string& generic, const Element& element, int rank) {
  Arguments arguments = {Pointer(element, rank)};
  if (rank > 0) {
    for (const std::string each : {"dims", "dims8", "lbounds", "lbounds8"})
      arguments.push_back({each, std::format("integer({}), dimension({}), optional, intent(in)",
                                             kCountKinds[each.ends_with('8')], rank)});
  }
  const std::string like = element.type + Dimension(rank) + ", target, optional, intent(in)";
  arguments.insert(arguments.end(), {{"dsource", like}, {"source", like}});
  if (rank > 0) arguments.push_back({"mold", like});
  if (HasFlags(generic)) arguments.push_back(Integer("flags"));

  const char* flags = HasFlags(generic) ? ", flags" : "";
  std::string bounds;
  for (int i = 1; i <= rank; ++i)
    bounds += std::format("{0}first({1}):last({1})", i == 1 ? "" : ", &\n        ", i);
  const std::string allocate =
      rank == 0 ? std::format(kAllocateScalar, generic, flags)
                : std::format(kAllocateArray, generic, flags, rank, element.type, bounds);
  module.Define(generic, SpecificName(generic, element, rank) + "_source", arguments,
                allocate + kCopySource);
}

void AddFormsWithLengths(Module& module, const std::string& generic, const Element& element,
                         int rank) {
  const std::string name = SpecificName(generic, element, rank);
  for (const char* kind : kCountKinds) {
    Arguments arguments = {Pointer(element, rank)};
    const std::string lengths = AddLengths(arguments, rank, kind);
    if (HasFlags(generic)) arguments.push_back(Integer("flags"));
    module.Define(generic, name + "_" + kind, arguments,
                  std::format("    returned = {}_source(ptr, &\n      dims8={}{})\n", name, lengths,
                              HasFlags(generic) ? ", flags=flags" : ""));
  }
}

}  // namespace

void AddAllocations(Module& module) {
  for (const Element& element : kElements) {
    for (int rank = 0; rank <= kMostRanks; ++rank) {
      for (const char* generic : {"hipMalloc", "hipMallocManaged", "hipHostMalloc"}) {
        AddGeneralForm(module, generic, element, rank);
        if (rank > 0) AddFormsWithLengths(module, generic, element, rank);
      }
      for (const char* generic : {"hipFree", "hipHostFree"}) {
        module.Define(
            generic, SpecificName(generic, element, rank),
            {Pointer(element, rank), {"only_if_allocated", "logical, optional, intent(in)"}},
            std::format(kFree, generic));
      }
    }
  }
}

}  // namespace tripod::fortran
