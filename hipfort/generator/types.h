// Fortran's types for those of the runtime's headers.

#ifndef TRIPOD_HIPFORT_GENERATOR_TYPES_H_
#define TRIPOD_HIPFORT_GENERATOR_TYPES_H_

#include <hip/hip_runtime_api.h>

#include <format>
#include <string>
#include <type_traits>

namespace tripod::fortran {

// Empty for a structure that Fortran is not given.
template <typename T>
std::string TypeOf() {
  if constexpr (std::is_pointer_v<T>) {
    return std::is_function_v<std::remove_pointer_t<T>> ? "type(c_funptr)" : "type(c_ptr)";
  } else if constexpr (std::is_same_v<T, float>) {
    return "real(c_float)";
  } else if constexpr (std::is_integral_v<T> || std::is_enum_v<T>) {
    return sizeof(T) == 4 ? "integer(c_int)" : std::format("integer(c_int{}_t)", 8 * sizeof(T));
  } else if constexpr (std::is_same_v<T, hipDeviceProp_t>) {
    return "type(hipDeviceProp_t)";
  } else {
    return std::is_same_v<T, dim3> ? "type(dim3)" : "";
  }
}

// Declares a member of a derived type. A structure that Fortran is not given is an array of
// integers.
template <typename T>
std::string Field(const std::string& name) {
  using Element = std::remove_extent_t<T>;
  std::string type = std::is_same_v<Element, char> ? "character(kind=c_char)" : TypeOf<Element>();
  size_t count = std::extent_v<T>;
  if (type.empty()) {
    type = std::format("integer(c_int{}_t)", 8 * alignof(T));
    count = sizeof(T) / alignof(T);
  }
  return std::format("    {} :: {}{}\n", type, name, count == 0 ? "" : std::format("({})", count));
}

}  // namespace tripod::fortran

#endif  // TRIPOD_HIPFORT_GENERATOR_TYPES_H_
