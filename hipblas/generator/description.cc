// The one description of hipBLAS's interface.

#include "hipblas/generator/description.h"

#include <array>
#include <format>
#include <ranges>
#include <string_view>

namespace tripod::blas {
namespace {

using enum Parameter::Form;

std::vector<std::string> Words(std::string_view text, const std::string& prefix = "") {
  std::vector<std::string> words;
  for (const auto word : std::views::split(text, ' '))
    words.push_back(prefix + std::string(word.begin(), word.end()));
  return words;
}

// The values of Kind in hipblas/routines.h, and the types of their elements, scalars and moduli.
struct Kind {
  const char* name;
  const char* element;
  const char* scalar;
  const char* real;
};
constexpr auto kKinds =
    std::to_array<Kind>({{"kS", "float", "float", "float"},
                         {"kD", "double", "double", "double"},
                         {"kC", "hipComplex", "hipComplex", "float"},
                         {"kZ", "hipDoubleComplex", "hipDoubleComplex", "double"},
                         {"kCs", "hipComplex", "float", "float"},
                         {"kZd", "hipDoubleComplex", "double", "double"}});

struct Operand {
  enum Role : unsigned char {
    kVectors,  // One for each item of a batch, with an increment.
    kCells,    // The same without one.
    kScalar,   // One for the whole batch.
    kResults
  };
  Role role;
  const char* name;
  bool is_const = false;
  const char* Kind::* type = &Kind::element;  // Null for an index.
};

constexpr Operand kInX = {Operand::kVectors, "x", true};
constexpr Operand kInY = {Operand::kVectors, "y", true};
constexpr Operand kX = {Operand::kVectors, "x"};
constexpr Operand kY = {Operand::kVectors, "y"};
constexpr Operand kAlpha = {Operand::kScalar, "alpha", true, &Kind::scalar};
constexpr Operand kIndex = {Operand::kResults, "result", false, nullptr};
constexpr Operand kModulus = {Operand::kResults, "result", false, &Kind::real};
constexpr Operand kSum = {Operand::kResults, "result"};

struct Routine {
  const char* implementation;
  const char* names;  // In the order of kKinds. A dash stands for none.
  std::vector<Operand> operands;
};

std::vector<Routine> Routines() {
  using enum Operand::Role;
  return {
      {"Amax", "Isamax Idamax Icamax Izamax", {kInX, kIndex}},
      {"Amin", "Isamin Idamin Icamin Izamin", {kInX, kIndex}},
      {"Asum", "Sasum Dasum Scasum Dzasum", {kInX, kModulus}},
      {"Axpy", "Saxpy Daxpy Caxpy Zaxpy", {kAlpha, kInX, kY}},
      {"Copy", "Scopy Dcopy Ccopy Zcopy", {kInX, kY}},
      {"Dot", "Sdot Ddot Cdotu Zdotu", {kInX, kInY, kSum}},
      {"Dotc", "- - Cdotc Zdotc", {kInX, kInY, kSum}},
      {"Nrm2", "Snrm2 Dnrm2 Scnrm2 Dznrm2", {kInX, kModulus}},
      {"Rot",
       "Srot Drot Crot Zrot Csrot Zdrot",
       {kX, kY, {kScalar, "c", true, &Kind::real}, {kScalar, "s", true, &Kind::scalar}}},
      {"Rotg",
       "Srotg Drotg Crotg Zrotg",
       {{kCells, "a"}, {kCells, "b"}, {kCells, "c", false, &Kind::real}, {kCells, "s"}}},
      {"Rotm", "Srotm Drotm", {kX, kY, {kCells, "param", true}}},
      {"Rotmg",
       "Srotmg Drotmg",
       {{kCells, "d1"}, {kCells, "d2"}, {kCells, "x1"}, {kCells, "y1", true}, {kCells, "param"}}},
      {"Scal", "Sscal Dscal Cscal Zscal Csscal Zdscal", {kAlpha, kX}},
      {"Swap", "Sswap Dswap Cswap Zswap", {kX, kY}}};
}

Parameter Handle() { return {"hipblasHandle_t", "handle"}; }

// Adds an operand's parameters, and returns the argument that stands for them.
std::string AddOperand(std::vector<Parameter>& parameters, const Operand& operand,
                       const std::string& type, const std::string& integer,
                       std::string_view batching) {
  std::string name = operand.name;
  const bool is_vector = operand.role == Operand::kVectors;
  if (!is_vector && operand.role != Operand::kCells) {
    parameters.push_back({type, name, name == "alpha" ? kReference : kAddress, operand.is_const});
    return name;
  }
  const Parameter::Form direct = is_vector ? kVector : kAddress;
  parameters.push_back({type, name, batching == "Batched" ? kTable : direct, operand.is_const});
  const std::string increment = is_vector ? "inc" + name : "1";
  if (is_vector) parameters.push_back({integer, increment});
  if (batching == "Batched") return std::format("Table({}, {})", name, increment);
  if (batching.empty()) return std::format("Strided({}, {}, 0)", name, increment);
  parameters.push_back({"hipblasStride", name == "param" ? "strideParam" : "stride" + name});
  return std::format("Strided({}, {}, {})", name, increment, parameters.back().name);
}

Function Expand(const Routine& routine, const std::string& name, const Kind& kind,
                std::string_view batching, bool wide) {
  const std::string integer = wide ? "int64_t" : "int";
  const bool has_length = routine.operands.front().role != Operand::kCells;
  Function function = {
      std::format("hipblas{}{}{}", name, batching, wide ? "_64" : ""),
      {Handle()},
      std::format("{}({{handle, Kind::{}, {}, {}, {}}}", routine.implementation, kind.name,
                  has_length ? "n" : "1", batching.empty() ? "1" : "batchCount", wide)};
  std::vector<Parameter>& parameters = function.parameters;
  if (has_length) parameters.push_back({integer, "n"});
  for (const Operand& operand : routine.operands)
    function.body +=
        ", " + AddOperand(parameters, operand, operand.type ? kind.*operand.type : integer, integer,
                          batching);
  function.body += ")";
  if (!batching.empty())
    parameters.insert(
        parameters.end() - (routine.operands.back().role == Operand::kResults ? 1 : 0),
        {integer, "batchCount"});
  return function;
}

std::vector<Function> Auxiliaries() {
  std::vector<Function> functions = {
      {"hipblasCreate", {{"hipblasHandle_t", "handle", kReference}}, ""},
      {"hipblasDestroy", {Handle()}, ""}};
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
  return {{"hipblasStatus_t",
           Words("SUCCESS NOT_INITIALIZED ALLOC_FAILED INVALID_VALUE MAPPING_ERROR "
                 "EXECUTION_FAILED INTERNAL_ERROR "
                 "NOT_SUPPORTED ARCH_MISMATCH HANDLE_IS_NULLPTR INVALID_ENUM UNKNOWN",
                 "HIPBLAS_STATUS_")},
          {"hipblasPointerMode_t", Words("HOST DEVICE", "HIPBLAS_POINTER_MODE_")},
          {"hipblasAtomicsMode_t", Words("NOT_ALLOWED ALLOWED", "HIPBLAS_ATOMICS_")},
          {"hipblasMath_t", Words("DEFAULT_MATH XF32_XDL_MATH PEDANTIC_MATH TF32_TENSOR_OP_MATH "
                                  "MATH_DISALLOW_REDUCED_PRECISION_REDUCTION TENSOR_OP_MATH",
                                  "HIPBLAS_")}};
}

std::vector<Function> Functions() {
  std::vector<Function> functions = Auxiliaries();
  for (const Routine& routine : Routines()) {
    for (const auto& [name, kind] : std::views::zip(Words(routine.names), kKinds)) {
      for (const std::string_view batching : {"", "Batched", "StridedBatched"}) {
        for (const bool wide : {false, true}) {
          if (name != "-") functions.push_back(Expand(routine, name, kind, batching, wide));
        }
      }
    }
  }
  return functions;
}

}  // namespace tripod::blas
