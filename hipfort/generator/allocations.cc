// The forms of allocations and copies that take Fortran's arrays, and count in elements.

#include <array>
#include <format>

#include "hipfort/generator/modules.h"

namespace tripod::fortran {
namespace {

struct Element {
  const char* tag;
  const char* type;
};
constexpr auto kElements = std::to_array<Element>({{"l", "logical(c_bool)"},
                                                   {"i4", "integer(c_int)"},
                                                   {"i8", "integer(c_int64_t)"},
                                                   {"r4", "real(c_float)"},
                                                   {"r8", "real(c_double)"},
                                                   {"c4", "complex(c_float_complex)"},
                                                   {"c8", "complex(c_double_complex)"}});
constexpr auto kIntegers = std::to_array<const char*>({"c_int", "c_size_t"});
constexpr int kMostRanks = 7;

Argument Take(const std::string& name, const std::string& declaration) {
  return {name, declaration, ""};
}

// The general form takes the shape from one of its optional arguments. `source` and `dsource` are
// also copied, from the host and from the device.
constexpr char kAllocate[] = R"(    integer(c_size_t) :: extents({0}), first({0}), last({0}), bytes
    type(c_ptr) :: address
    {1}, pointer, contiguous :: flat(:)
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
    returned = {2}_(address, max(bytes, 1_c_size_t){3})
    if (returned /= hipSuccess) return
    call c_f_pointer(address, flat, [product(extents)])
    ptr({4}) => flat
    if (present(source)) returned = hipMemcpy(ptr, source, hipMemcpyDefault)
    if (present(dsource)) returned = hipMemcpy(ptr, dsource, hipMemcpyDefault)
)";

void AddAllocations(Module& module, const std::string& generic, const Element& element, int rank) {
  const std::string name = std::format("{}_{}_{}", generic, element.tag, rank);
  const std::string array = element.type + Dimension(rank);
  const Argument pointer = Take("ptr", array + ", pointer");
  const bool has_flags = generic != "hipMalloc";
  const Argument flags = Take("flags", "integer(c_int), intent(in)");
  std::string bounds;
  for (int i = 1; i <= rank; ++i)
    bounds += std::format("{0}first({1}):last({1})", i == 1 ? "" : ", &\n        ", i);

  std::vector<Argument> general = {pointer};
  for (const std::string each : {"dims", "dims8", "lbounds", "lbounds8"})
    general.push_back(Take(each, std::format("integer({}), dimension({}), optional, intent(in)",
                                             kIntegers[each.ends_with('8')], rank)));
  for (const char* each : {"source", "dsource", "mold"})
    general.push_back(Take(each, array + ", target, optional, intent(in)"));
  if (has_flags) general.push_back(flags);
  module.Define(
      generic, name + "_source", general,
      std::format(kAllocate, rank, element.type, generic, has_flags ? ", flags" : "", bounds));

  for (const char* integer : kIntegers) {
    std::vector<Argument> arguments = {pointer};
    std::string lengths;
    for (int i = 1; i <= rank; ++i) {
      arguments.push_back(
          Take(std::format("length{}", i), std::format("integer({}), intent(in)", integer)));
      lengths += (i == 1 ? "" : ", ") + arguments.back().name;
    }
    if (has_flags) arguments.push_back(flags);
    module.Define(
        generic, name + "_" + integer, arguments,
        std::format("    returned = {}_source(ptr, &\n      dims8=int([{}], c_size_t){})\n", name,
                    lengths, has_flags ? ", flags=flags" : ""));
  }
}

constexpr char kFree[] = R"(    returned = hipErrorInvalidValue
    if (.not. associated(ptr)) then
      if (present(only_if_allocated)) returned = merge(hipSuccess, returned, only_if_allocated)
      return
    end if
    returned = {}_(c_loc(ptr))
    if (returned == hipSuccess) nullify(ptr)
)";

// A scalar stands for the elements that start at it.
constexpr char kCopy[] = R"(    returned = hipErrorInvalidValue
    if ({1} < 0 .or. .not. (is_contiguous(dest) .and. is_contiguous(src))) return
    if (rank(dest) > 0 .and. size(dest, kind=c_size_t) < {1}) return
    if (rank(src) > 0 .and. size(src, kind=c_size_t) < {1}) return
    returned = {0}_(c_loc(dest), c_loc(src), &
      int({1}, c_size_t) * (storage_size(src) / 8), myKind{2})
)";

// Without an integer kind for the length, all of the destination is filled.
void AddCopy(Module& module, const std::string& generic, const Element& element,
             const std::string& integer) {
  const std::string array = std::string(element.type) + ", dimension(..), target";
  std::vector<Argument> arguments = {Take("dest", array), Take("src", array + ", intent(in)")};
  if (!integer.empty()) arguments.push_back(Take("length", "integer(" + integer + "), intent(in)"));
  arguments.push_back(Take("myKind", "integer(c_int), intent(in)"));
  const bool is_async = generic.ends_with("Async");
  if (is_async) arguments.push_back(Take("stream", "type(c_ptr), intent(in)"));
  module.Define(
      generic, std::format("{}_{}_{}", generic, element.tag, integer), arguments,
      std::format(kCopy, generic, integer.empty() ? "size(dest, kind=c_size_t)" : "length",
                  is_async ? ", stream" : ""));
}

}  // namespace

void AddArrayForms(Module& module) {
  for (const Element& element : kElements) {
    for (int rank = 1; rank <= kMostRanks; ++rank) {
      for (const char* generic : {"hipMalloc", "hipMallocManaged", "hipHostMalloc"})
        AddAllocations(module, generic, element, rank);
      for (const char* generic : {"hipFree", "hipHostFree"}) {
        module.Define(generic, std::format("{}_{}_{}", generic, element.tag, rank),
                      {Take("ptr", element.type + Dimension(rank) + ", pointer"),
                       Take("only_if_allocated", "logical, optional, intent(in)")},
                      std::format(kFree, generic));
      }
    }
    for (const char* generic : {"hipMemcpy", "hipMemcpyAsync"}) {
      for (const char* integer : {"", "c_int", "c_size_t"})
        AddCopy(module, generic, element, integer);
    }
  }
}

}  // namespace tripod::fortran
