// hipBLAS's modules, from the description that its C header comes from.

#include <hip/library_types.h>

#include <algorithm>
#include <format>

#include "hipblas/generator/description.h"
#include "hipfort/generator/elements.h"
#include "hipfort/generator/modules.h"
#include "hipfort/generator/names.h"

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

Argument Translate(const std::string& function, const Parameter& parameter) {
  const std::string name = DummyName(function, parameter.name);
  const std::string type = TypeOf(parameter.type);
  switch (parameter.form) {
    case Parameter::kValue:
      return {name, type + ", value"};
    case Parameter::kReference:
      return {name, type};
    case Parameter::kTable:
      return {name, "type(c_ptr)"};
    case Parameter::kAddress:
      return {name, kAddress};
    default:
      return {name, kAddress, "", type, parameter.form == Parameter::kMatrix, !parameter.is_const};
  }
}

Argument& Find(Arguments& arguments, const std::string& name) {
  return *std::ranges::find(arguments, name, &Argument::name);
}

bool Has(const Arguments& arguments, const std::string& name) {
  return std::ranges::contains(arguments, name, &Argument::name);
}

// Takes an argument from the caller's hands.
void Supply(Arguments& arguments, const std::string& name, const std::string& value) {
  Find(arguments, name) = {name, "", value};
}

void AddVariableForms(Module& module, const std::string& generic, const std::string& stem,
                      const Arguments& arguments) {
  VariableForms forms = {generic, stem + "_", arguments, stem, {"_rank_0", "_rank_1"}};
  if (std::ranges::any_of(arguments, &Argument::is_matrix))
    forms.suffixes.emplace_back("_full_rank");
  // hipfort takes a packed matrix only as an address, also among arrays.
  const bool is_packed = Has(arguments, "AP") && !Find(forms.arguments, "AP").pointee.empty();
  if (is_packed) Find(forms.arguments, "AP").pointee.clear();
  module.Overload(forms);
  if (is_packed)
    module.Overload(generic, stem + "_packed_rank_1", forms.callee, AsVariables(arguments, 1));
}

// hipfort's trmm has no C, and overwrites B.
void AddTrmmInPlace(Module& module, const std::string& generic, Arguments arguments) {
  Supply(arguments, "C", "B");
  Supply(arguments, "ldc", "ldb");
  if (Has(arguments, "strideC")) Supply(arguments, "strideC", "strideB");
  module.Overload(generic, generic + "_in_place_", generic + "_", arguments);
  std::erase_if(arguments, [](const Argument& each) { return each.declaration.empty(); });
  Find(arguments, "B").is_written = true;
  AddVariableForms(module, generic, generic + "_in_place", arguments);
}

// A copy of arrays knows the size of their elements, and one of whole matrices their strides.
void AddArrayCopies(Module& module, const std::string& generic, const Element& element,
                    Arguments arguments) {
  const bool is_matrix = generic.contains("Matrix");
  const std::string from = is_matrix ? "A" : "x";
  const std::string to = is_matrix ? "B" : "y";
  for (const std::string& name : {from, to})
    Find(arguments, name) = {name, kAddress, "", element.type, is_matrix, name == to};
  Supply(arguments, "elem_size", "storage_size(" + to + ") / 8");
  const std::string stem = std::format("{}_{}", generic, element.tag);
  const std::string callee = generic + "_";
  if (!is_matrix) {
    module.Overload({generic, callee, arguments, stem, {"_rank_0", "_full_rank"}});
    return;
  }
  module.Overload({generic, callee, arguments, stem, {"_rank_0", "_rank_1", "_rank_2"}});
  Supply(arguments, "lda", "size(A, 1)");
  Supply(arguments, "ldb", "size(B, 1)");
  arguments = AsVariables(arguments, 2);
  module.Define(generic, stem + "_full_rank", arguments,
                "    returned = HIPBLAS_STATUS_INVALID_VALUE\n"
                "    if (.not. (is_contiguous(A) .and. is_contiguous(B))) return\n"
                "    if (cols > min(size(A, 2), size(B, 2))) return\n" +
                    Call(callee, arguments));
}

void WriteEnums(std::ostream& out) {
  Module enums("hipfort_hipblas_enums", {});
  for (const blas::Enumeration& enumeration : blas::Enumerations()) {
    for (const auto& [name, number] : enumeration.values) enums.Constant(name, number);
  }
  // Since version 3, hipBLAS's names for types stand for HIP's.
#define TRIPOD_TYPE(name, hip_name)                    \
  enums.Constant("HIPBLAS_R_" name, HIP_R_##hip_name); \
  enums.Constant("HIPBLAS_C_" name, HIP_C_##hip_name)
  TRIPOD_TYPE("16B", 16BF);
  TRIPOD_TYPE("16F", 16F);
  TRIPOD_TYPE("32F", 32F);
  TRIPOD_TYPE("64F", 64F);
  TRIPOD_TYPE("8I", 8I);
  TRIPOD_TYPE("8U", 8U);
  TRIPOD_TYPE("32I", 32I);
  TRIPOD_TYPE("32U", 32U);
  enums.Write(out);
}

}  // namespace

void WriteBlas(std::ostream& out) {
  WriteEnums(out);
  Module copies("hipfort_hipblas_auxiliary", {"hipfort_hipblas_enums"});
  Module routines("hipfort_hipblas", {"hipfort_hipblas_auxiliary"});
  for (const auto& [name, parameters, body] : blas::Functions()) {
    Arguments arguments;
    for (const Parameter& parameter : parameters) arguments.push_back(Translate(name, parameter));
    if (Has(arguments, "elem_size")) {
      copies.Bind(name, name, arguments);
      for (const Element& element : kElements) AddArrayCopies(copies, name, element, arguments);
      continue;
    }
    routines.Bind(name, name, arguments);
    AddVariableForms(routines, name, name, arguments);
    if (name.contains("trmm")) AddTrmmInPlace(routines, name, arguments);
  }
  copies.Write(out);
  routines.Write(out);
}

}  // namespace tripod::fortran
