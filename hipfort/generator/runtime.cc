// The runtime's modules, from its C headers: the compiler supplies every type and value.

#include <hip/hip_runtime_api.h>

#include <format>
#include <ranges>
#include <string_view>
#include <type_traits>

#include "hipfort/generator/modules.h"

namespace tripod::fortran {
namespace {

// Empty for a structure that Fortran is not given.
template <typename T>
std::string TypeOf() {
  if constexpr (std::is_pointer_v<T>) {
    return "type(c_ptr)";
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

// Nothing is declared for a type that has no binding.
template <typename T>
Argument Translate(const std::string& name) {
  using Pointee = std::remove_cv_t<std::remove_pointer_t<T>>;
  if constexpr (!std::is_pointer_v<T>) {
    return {name, TypeOf<T>().empty() ? "" : TypeOf<T>() + ", value", ""};
  } else if constexpr (std::is_pointer_v<Pointee>) {
    return {name, "type(c_ptr)", ""};
  } else {
    return {name, kAddress, std::is_same_v<Pointee, char> ? "" : TypeOf<Pointee>()};
  }
}

template <typename Result, typename... Parameters>
void Bind(Module& module, const std::string& symbol, std::string_view list,
          Result (* /*type*/)(Parameters...)) {
  std::vector<std::string> names;
  for (const auto part : std::views::split(list.substr(1, list.size() - 2), ',')) {
    std::string text(part.begin(), part.end());
    text = text.substr(0, std::min(text.find(" __TRIPOD_DEFAULT"), text.find('[')));
    names.push_back(text.substr(text.find_last_of(" *") + 1));
  }
  [[maybe_unused]] auto next = names.begin();
  const Binding binding = {symbol.substr(0, symbol.find("R0600")),
                           symbol,
                           {Translate<Parameters>(*next++)...},
                           {0},
                           TypeOf<Result>()};
  bool whole = symbol.starts_with("hip") && !binding.result.empty();
  for (const Argument& argument : binding.arguments) whole = whole && !argument.declaration.empty();
  if (whole) module.Bind(binding);
}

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

void WriteEnums(std::ostream& out) {
  Module enums("hipfort_enums", {});
#define __TRIPOD_ERROR(name, value, text) enums.Constant(#name, name);
#include <hip/detail/errors.def>
#define TRIPOD_CONSTANT(name) enums.Constant(#name, static_cast<int>(name));
#include "hipfort/generator/constants.inc"
  enums.Write(out);
}

void WriteTypes(std::ostream& out) {
  Module types("hipfort_types", {});
  types.Declare(
      "  type, bind(c) :: dim3\n    integer(c_int) :: x = 1, y = 1, z = 1\n  end type\n\n");
  types.Declare("  type, bind(c) :: hipDeviceProp_t\n");
#define TRIPOD_FIELD(name) types.Declare(Field<decltype(hipDeviceProp_t::name)>(#name));
#include "hipfort/generator/fields.inc"
  types.Declare("  end type\n");
  types.Write(out);
}

}  // namespace

void WriteRuntime(std::ostream& out) {
  WriteEnums(out);
  WriteTypes(out);
  Module runtime("hipfort", {"hipfort_enums", "hipfort_types"});
#undef __TRIPOD_DEFAULT
#define __TRIPOD_DEFAULT(value)
#define __TRIPOD_TOPIC(title)
#define __TRIPOD_API(node, state, Result, name, parameters) \
  Bind(runtime, #name, #parameters, std::add_pointer_t<Result parameters>());
#include <hip/detail/functions.def>
  AddArrayForms(runtime);
  runtime.Write(out);
}

}  // namespace tripod::fortran
