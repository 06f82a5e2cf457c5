// The one description of hipBLAS's interface.

#include "hipblas/generator/description.h"

#include <array>
#include <string_view>

#include "hipblas/generator/routines.h"

namespace tripod::blas {
namespace {

using enum Parameter::Form;

Parameter Handle() { return {"hipblasHandle_t", "handle"}; }

// Values count up from 0, or from one that has a number, as in "UPPER=121".
Enumeration Enumerate(const char* name, const char* prefix, std::string_view values) {
  int number = 0;
  Enumeration enumeration = {name, {}};
  for (const std::string& word : Words(values, prefix)) {
    const size_t sign = word.find('=');
    if (sign != std::string::npos) number = std::stoi(word.substr(sign + 1));
    enumeration.values.push_back({word.substr(0, sign), number++});
  }
  return enumeration;
}

std::vector<Function> Auxiliaries() {
  std::vector<Function> functions = {
      {"hipblasCreate", {{"hipblasHandle_t", "handle", kReference}}, ""},
      {"hipblasDestroy", {Handle()}, ""},
      {"hipblasSetWorkspace",
       {Handle(), {"void", "workspace", kAddress}, {"size_t", "bytes"}},
       ""}};
  for (const auto& [setting, type, name] :
       {std::array<std::string, 3>{"Stream", "hipStream_t", "stream"},
        {"PointerMode", "hipblasPointerMode_t", "mode"},
        {"AtomicsMode", "hipblasAtomicsMode_t", "atomics_mode"},
        {"MathMode", "hipblasMath_t", "mode"}}) {
    functions.push_back({"hipblasSet" + setting, {Handle(), {type, name}}, ""});
    functions.push_back({"hipblasGet" + setting,
                         {Handle(), {type, name, setting == "Stream" ? kReference : kAddress}},
                         ""});
  }
  const Parameter size = {"int", "elem_size"};
  for (const std::string& verb : Words("Set Get", "hipblas")) {
    for (Function function : {Function{verb + "Vector",
                                       {{"int", "n"},
                                        size,
                                        {"void", "x", kAddress, true},
                                        {"int", "incx"},
                                        {"void", "y", kAddress},
                                        {"int", "incy"}},
                                       "CopyVector(n, elem_size, x, incx, y, incy"},
                              Function{verb + "Matrix",
                                       {{"int", "rows"},
                                        {"int", "cols"},
                                        size,
                                        {"void", "A", kAddress, true},
                                        {"int", "lda"},
                                        {"void", "B", kAddress},
                                        {"int", "ldb"}},
                                       "CopyMatrix(rows, cols, elem_size, A, lda, B, ldb"}}) {
      functions.push_back({function.name, function.parameters, function.body + ", {})"});
      function.parameters.push_back({"hipStream_t", "stream"});
      functions.push_back(
          {function.name + "Async", function.parameters, function.body + ", stream)"});
    }
  }
  return functions;
}

}  // namespace

std::vector<Enumeration> Enumerations() {
  return {
      Enumerate(
          "hipblasStatus_t", "HIPBLAS_STATUS_",
          "SUCCESS NOT_INITIALIZED ALLOC_FAILED INVALID_VALUE MAPPING_ERROR EXECUTION_FAILED "
          "INTERNAL_ERROR NOT_SUPPORTED ARCH_MISMATCH HANDLE_IS_NULLPTR INVALID_ENUM UNKNOWN"),
      Enumerate("hipblasPointerMode_t", "HIPBLAS_POINTER_MODE_", "HOST DEVICE"),
      Enumerate("hipblasAtomicsMode_t", "HIPBLAS_ATOMICS_", "NOT_ALLOWED ALLOWED"),
      Enumerate("hipblasMath_t", "HIPBLAS_",
                "DEFAULT_MATH XF32_XDL_MATH PEDANTIC_MATH TF32_TENSOR_OP_MATH "
                "MATH_DISALLOW_REDUCED_PRECISION_REDUCTION TENSOR_OP_MATH"),
      Enumerate("hipblasOperation_t", "HIPBLAS_OP_", "N=111 T C"),
      Enumerate("hipblasFillMode_t", "HIPBLAS_FILL_MODE_", "UPPER=121 LOWER FULL"),
      Enumerate("hipblasDiagType_t", "HIPBLAS_DIAG_", "NON_UNIT=131 UNIT"),
      Enumerate("hipblasSideMode_t", "HIPBLAS_SIDE_", "LEFT=141 RIGHT BOTH"),
      Enumerate("hipblasComputeType_t", "HIPBLAS_COMPUTE_",
                "16F 16F_PEDANTIC 32F 32F_PEDANTIC 32F_FAST_16F 32F_FAST_16BF 32F_FAST_TF32 64F "
                "64F_PEDANTIC 32I 32I_PEDANTIC 32F_FAST_8F_FNUZ=100 32F_FAST_8BF_FNUZ "
                "32F_FAST_8F8BF_FNUZ 32F_FAST_8BF8F_FNUZ"),
      Enumerate("hipblasGemmAlgo_t", "HIPBLAS_GEMM_", "DEFAULT=160"),
      Enumerate("hipblasGemmFlags_t", "HIPBLAS_GEMM_FLAGS_",
                "NONE USE_CU_EFFICIENCY=2 FP16_ALT_IMPL=4 CHECK_SOLUTION_INDEX=8 "
                "FP16_ALT_IMPL_RNZ=16")};
}

std::vector<Function> Functions() {
  std::vector<Function> functions = Auxiliaries();
  for (const Routine& routine : Routines()) {
    const std::vector<Function> forms = FormsOf(routine);
    functions.insert(functions.end(), forms.begin(), forms.end());
  }
  return functions;
}

}  // namespace tripod::blas
