// The arrays that routines are overloaded for.

#ifndef TRIPOD_HIPFORT_GENERATOR_ELEMENTS_H_
#define TRIPOD_HIPFORT_GENERATOR_ELEMENTS_H_

#include <array>
#include <format>
#include <string>

#include "hipfort/generator/bindings.h"

namespace tripod::fortran {

struct Element {
  const char* tag;  // In the names of specifics.
  const char* type;
};
inline constexpr auto kElements = std::to_array<Element>({{"l", "logical(c_bool)"},
                                                          {"i4", "integer(c_int)"},
                                                          {"i8", "integer(c_int64_t)"},
                                                          {"r4", "real(c_float)"},
                                                          {"r8", "real(c_double)"},
                                                          {"c4", "complex(c_float_complex)"},
                                                          {"c8", "complex(c_double_complex)"}});
inline constexpr int kMostRanks = 7;

// The kinds that a count of elements may have.
inline constexpr auto kCountKinds = std::to_array<const char*>({"c_int", "c_size_t"});

inline Argument Integer(const std::string& name, const std::string& kind = "c_int") {
  return {name, "integer(" + kind + "), intent(in)"};
}

inline std::string SpecificName(const std::string& generic, const Element& element, int rank) {
  return std::format("{}_{}_{}", generic, element.tag, rank);
}

// Appends an argument for each extent, and returns an array of them all.
inline std::string AddLengths(Arguments& arguments, int rank, const std::string& kind) {
  std::string lengths;
  for (int i = 1; i <= rank; ++i) {
    arguments.push_back(Integer(std::format("length{}", i), kind));
    lengths += (i == 1 ? "" : ", ") + arguments.back().name;
  }
  return "int([" + lengths + "], c_size_t)";
}

}  // namespace tripod::fortran

#endif  // TRIPOD_HIPFORT_GENERATOR_ELEMENTS_H_
