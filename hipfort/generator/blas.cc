// hipBLAS's modules, from the description that its C header comes from.

#include <algorithm>

#include "hipblas/generator/description.h"
#include "hipfort/generator/modules.h"

namespace tripod::fortran {
namespace {

using blas::Parameter;

std::string TypeOf(const std::string& type) {
  const std::map<std::string, std::string> types = {
      {"float", "real(c_float)"},
      {"double", "real(c_double)"},
      {"hipComplex", "complex(c_float_complex)"},
      {"hipDoubleComplex", "complex(c_double_complex)"},
      {"int64_t", "integer(c_int64_t)"},
      {"hipblasStride", "integer(c_int64_t)"},
      {"size_t", "integer(c_size_t)"},
      {"hipblasHalf", "integer(c_int16_t)"},
      {"hipblasBfloat16", "integer(c_int16_t)"},
      {"hipblasHandle_t", "type(c_ptr)"},
      {"hipStream_t", "type(c_ptr)"}};
  return types.contains(type) ? types.at(type) : "integer(c_int)";
}

Argument Translate(const Parameter& parameter) {
  const std::string type = TypeOf(parameter.type);
  switch (parameter.form) {
    case Parameter::kValue:
      return {parameter.name, type + ", value", ""};
    case Parameter::kReference:
      return {parameter.name, type, ""};
    case Parameter::kTable:
      return {parameter.name, "type(c_ptr)", ""};
    case Parameter::kAddress:
      return {parameter.name, kAddress, ""};
    default:
      return {parameter.name, kAddress, type, parameter.form == Parameter::kMatrix};
  }
}

// A copy of arrays knows the size of their elements.
void AddArrayCopy(Module& module, const Binding& copy) {
  const bool is_matrix = copy.name.contains("Matrix");
  for (const std::string element :
       {"int", "int64_t", "float", "double", "hipComplex", "hipDoubleComplex"}) {
    for (const int rank : {0, 1, 2}) {
      if (rank == 2 && !is_matrix) continue;
      std::vector<Argument> arguments;
      std::string call;
      for (Argument argument : copy.arguments) {
        call += call.empty() ? "" : ", ";
        if (argument.name == "elem_size") {
          call += std::string("storage_size(") + (is_matrix ? "A" : "x") + ") / 8";
          continue;
        }
        const bool is_array = argument.declaration == kAddress && argument.name != "stream";
        call += is_array ? "c_loc(" + argument.name + ")" : argument.name;
        if (is_array) argument.declaration = TypeOf(element) + ", target" + Dimension(rank);
        arguments.push_back(argument);
      }
      module.Define(copy.name, copy.name + "_" + element + "_rank_" + std::to_string(rank),
                    arguments, "    returned = " + copy.name + "_(" + call + ")\n");
    }
  }
}

}  // namespace

void WriteBlas(std::ostream& out) {
  Module enums("hipfort_hipblas_enums", {});
  for (const blas::Enumeration& enumeration : blas::Enumerations()) {
    for (const auto& [name, number] : enumeration.values) enums.Constant(name, number);
  }
  Module copies("hipfort_hipblas_auxiliary", {"hipfort_hipblas_enums"});
  Module routines("hipfort_hipblas", {"hipfort_hipblas_enums", "hipfort_hipblas_auxiliary"});
  for (const blas::Function& function : blas::Functions()) {
    Binding binding = {function.name, function.name, {}, {0, 1}};
    for (const Parameter& parameter : function.parameters)
      binding.arguments.push_back(Translate(parameter));
    if (std::ranges::any_of(binding.arguments, &Argument::is_matrix)) binding.ranks.push_back(2);
    const bool is_copy =
        function.body.starts_with("CopyVector") || function.body.starts_with("CopyMatrix");
    (is_copy ? copies : routines).Bind(binding);
    if (is_copy) AddArrayCopy(copies, binding);
  }
  for (const Module& module : {enums, copies, routines}) module.Write(out);
}

}  // namespace tripod::fortran
