// The forms of copies that take Fortran's arrays, and count in elements. A scalar stands for the
// elements that start at it.

#include <algorithm>
#include <format>

#include "hipfort/generator/elements.h"
#include "hipfort/generator/modules.h"

namespace tripod::fortran {
namespace {

constexpr char kCopy[] = R"(    returned = hipErrorInvalidValue
    if ({2} < 0 .or. .not. (is_contiguous(dest) .and. is_contiguous(src))) return
    if (rank(dest) > 0 .and. size(dest, kind=c_size_t) < {2}) return
    if (rank(src) > 0 .and. size(src, kind=c_size_t) < {2}) return
    returned = {0}_(c_loc(dest), c_loc(src), &
      int({2}, c_size_t) * (storage_size(src) / 8), myKind{1})
)";

// A section with gaps is a block of an array whose size is not known here.
constexpr char kCopy2D[] = R"(    integer(c_size_t) :: bytes
    bytes = storage_size(src) / 8
    returned = hipErrorInvalidValue
    if (min(dpitch, spitch, width, height) < 0) return
    if (min(width, height) > 0) then
      if (rank(dest) > 0 .and. is_contiguous(dest) .and. &
          size(dest, kind=c_size_t) < real(height - 1, c_double) * dpitch + width) return
      if (rank(src) > 0 .and. is_contiguous(src) .and. &
          size(src, kind=c_size_t) < real(height - 1, c_double) * spitch + width) return
    end if
    returned = {0}_(c_loc(dest), dpitch * bytes, c_loc(src), spitch * bytes, &
      width * bytes, int(height, c_size_t), myKind{1})
)";

// Without a kind for the length, all of the destination is filled.
void AddCopy(Module& module, const std::string& generic, const Element& element,
             const std::string& kind) {
  const bool is_2d = generic.contains("2D");
  const bool is_async = generic.ends_with("Async");
  const std::string array = std::string(element.type) + ", dimension(..), target";
  Arguments arguments = {{"dest", array + ", intent(inout)"}, {"src", array + ", intent(in)"}};
  if (is_2d) {
    arguments.insert(arguments.begin() + 1, Integer("dpitch", kind));
    for (const char* count : {"spitch", "width", "height"})
      arguments.push_back(Integer(count, kind));
  } else if (!kind.empty()) {
    arguments.push_back(Integer("length", kind));
  }
  arguments.push_back(Integer("myKind"));
  if (is_async) arguments.push_back({"stream", "type(c_ptr), intent(in)"});

  const std::string suffix = kind.empty() ? "" : "_" + kind;
  const std::string name = std::format("{}_{}{}", generic, element.tag, suffix);
  // Addresses count in bytes, so it would be unclear what a mix counts in.
  Arguments mix = arguments;
  std::ranges::find(mix, "src", &Argument::name)->declaration = kAddress;
  module.Refuse(generic, name + "_mix", mix, "arrays_and_addresses_do_not_mix");

  const char* stream = is_async ? ", stream" : "";
  module.Define(generic, name, arguments,
                is_2d ? std::format(kCopy2D, generic, stream)
                      : std::format(kCopy, generic, stream,
                                    kind.empty() ? "size(dest, kind=c_size_t)" : "length"));
  // hipfort has a specific for each rank.
  for (int rank = 0; rank <= (is_2d ? 2 : kMostRanks); ++rank)
    module.Alias(SpecificName(generic, element, rank) + suffix, name);
}

}  // namespace

void AddCopies(Module& module) {
  for (const Element& element : kElements) {
    for (const std::string when : {"", "Async"}) {
      AddCopy(module, "hipMemcpy" + when, element, "");
      for (const char* kind : kCountKinds) {
        AddCopy(module, "hipMemcpy" + when, element, kind);
        AddCopy(module, "hipMemcpy2D" + when, element, kind);
      }
    }
  }
}

}  // namespace tripod::fortran
