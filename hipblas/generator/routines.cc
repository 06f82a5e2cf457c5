// The table of routines.

#include "hipblas/generator/routines.h"

#include <format>

namespace tripod::blas {
namespace {

using Table = std::vector<Routine>;

std::string Reals(const char* name) { return std::format("S{0} D{0}", name); }
std::string Complexes(const char* name) { return std::format("- - C{0} Z{0}", name); }
std::string All(const char* name) { return std::format("S{0} D{0} C{0} Z{0}", name); }

constexpr char kBanded[] = ".storage = Storage::kBanded,";
constexpr char kPacked[] = ".storage = Storage::kPacked,";
constexpr char kConjugates[] = ".conjugates = true";

std::string Hermitian(const char* storage) { return std::string(storage) + kConjugates; }

Table Level1() {
  const std::string dot = "n x incx y incy # result";
  const std::string dot_ex = "n x xType incx y yType incy # result resultType executionType";
  return {{"Amax", "Isamax Idamax Icamax Izamax", "n x incx # result:index"},
          {"Amin", "Isamin Idamin Icamin Izamin", "n x incx # result:index"},
          {"Asum", "Sasum Dasum Scasum Dzasum", "n x incx # result:real"},
          {"Axpy", All("axpy") + " - - Haxpy", "n alpha x incx &y incy"},
          {"Copy", All("copy"), "n x incx &y incy"},
          {"Dot", "Sdot Ddot Cdotu Zdotu - - Hdot Bfdot", dot},
          {"Dot", Complexes("dotc"), dot, kConjugates},
          {"Nrm2", "Snrm2 Dnrm2 Scnrm2 Dznrm2", "n x incx # result:real"},
          {"Rot", All("rot") + " Csrot Zdrot", "n &x incx &y incy cosine:real sine"},
          {"Rotg", All("rotg"), "&a &b &c:real &s"},
          {"Rotm", Reals("rotm"), "n &x incx &y incy param"},
          {"Rotmg", Reals("rotmg"), "&d1 &d2 &x1 y1 &param"},
          {"Scal", All("scal") + " Csscal Zdscal", "n alpha &x incx"},
          {"Swap", All("swap"), "n &x incx &y incy"},
          {"AxpyEx", "AxpyEx", "n alpha alphaType x xType incx &y yType incy # executionType"},
          {"DotEx", "DotEx", dot_ex},
          {"DotEx", "DotcEx", dot_ex, kConjugates},
          {"Nrm2Ex", "Nrm2Ex", "n x xType incx # result resultType executionType"},
          {"RotEx", "RotEx", "n &x xType incx &y yType incy cosine sine csType # executionType"},
          {"ScalEx", "ScalEx", "n alpha alphaType &x xType incx # executionType"}};
}

Table Level2() {
  const std::string times = " x incx beta &y incy";
  const std::string triangle = "uplo transA diag n ";
  const std::string ger = "m n alpha x incx y incy &A lda";
  const std::string syr2 = "uplo n alpha x incx y incy ";
  return {{"Gemv", All("gemv"), "trans m n alpha A lda" + times},
          {"Gemv", All("gbmv"), "trans m n kl ku alpha A lda" + times, kBanded},
          {"Symv", All("symv"), "uplo n alpha A lda" + times},
          {"Symv", Reals("sbmv"), "uplo n k alpha A lda" + times, kBanded},
          {"Symv", Reals("spmv"), "uplo n alpha AP" + times, kPacked},
          {"Symv", Complexes("hemv"), "uplo n alpha A lda" + times, kConjugates},
          {"Symv", Complexes("hbmv"), "uplo n k alpha A lda" + times, Hermitian(kBanded)},
          {"Symv", Complexes("hpmv"), "uplo n alpha AP" + times, Hermitian(kPacked)},
          {"Trmv", All("trmv"), triangle + "A lda &x incx"},
          {"Trmv", All("tbmv"), triangle + "k A lda &x incx", kBanded},
          {"Trmv", All("tpmv"), triangle + "AP &x incx", kPacked},
          {"Trsv", All("trsv"), triangle + "A lda &x incx"},
          {"Trsv", All("tbsv"), triangle + "k A lda &x incx", kBanded},
          {"Trsv", All("tpsv"), triangle + "AP &x incx", kPacked},
          {"Ger", "Sger Dger Cgeru Zgeru", ger},
          {"Ger", Complexes("gerc"), ger, kConjugates},
          {"Syr", All("syr"), "uplo n alpha x incx &A lda"},
          {"Syr", All("spr"), "uplo n alpha x incx &AP", kPacked},
          {"Syr", Complexes("her"), "uplo n alpha:real x incx &A lda", kConjugates},
          {"Syr", Complexes("hpr"), "uplo n alpha:real x incx &AP", Hermitian(kPacked)},
          {"Syr2", All("syr2"), syr2 + "&A lda"},
          {"Syr2", Reals("spr2"), syr2 + "&AP", kPacked},
          {"Syr2", Complexes("her2"), syr2 + "&A lda", kConjugates},
          {"Syr2", Complexes("hpr2"), syr2 + "&AP", Hermitian(kPacked)}};
}

Table Level3() {
  const std::string gemm = "transA transB m n k alpha ";
  const std::string gemm_ex = gemm + "A aType lda B bType ldb beta &C cType ldc # computeType algo";
  const std::string symm = "side uplo m n alpha A lda B ldb beta &C ldc";
  const std::string syr2k = "uplo transA n k alpha A lda B ldb beta &C ldc";
  const std::string her2k = "uplo transA n k alpha A lda B ldb beta:real &C ldc";
  const std::string triangle = "side uplo transA diag m n alpha A lda ";
  return {
      {"Gemm", All("gemm") + " - - Hgemm", gemm + "A lda B ldb beta &C ldc"},
      {"GemmEx", "GemmEx", gemm_ex},
      {"GemmEx", "GemmExWithFlags", gemm_ex + " flags"},
      {"Symm", All("symm"), symm},
      {"Symm", Complexes("hemm"), symm, kConjugates},
      {"Syrk", All("syrk"), "uplo transA n k alpha A lda beta &C ldc"},
      {"Syrk", Complexes("herk"), "uplo transA n k alpha:real A lda beta:real &C ldc", kConjugates},
      {"Syrkx", All("syrkx"), syr2k},
      {"Syrkx", Complexes("herkx"), her2k, kConjugates},
      {"Syr2k", All("syr2k"), syr2k},
      {"Syr2k", Complexes("her2k"), her2k, kConjugates},
      {"Trmm", All("trmm"), triangle + "B ldb &C ldc"},
      {"Trsm", All("trsm"), triangle + "&B ldb"},
      {"TrsmEx", "TrsmEx", triangle + "&B ldb # invA invAsize type", "", false},
      {"Trtri", All("trtri"), "uplo diag n A lda &invA ldinvA", "", false},
      {"Geam", All("geam"), "transA transB m n alpha A lda beta B ldb &C ldc"},
      {"Dgmm", All("dgmm"), "side m n A lda x incx &C ldc"}};
}

Table Solvers() {
  return {{"Getrf", All("getrf"), "n &A lda &ipiv info", "", false},
          {"Getrs", All("getrs"), "trans n nrhs &A lda ipiv &B ldb info", "", false},
          {"Getri", All("getri"), "n &A lda &ipiv &C ldc info", "", false, true},
          {"Geqrf", All("geqrf"), "m n &A lda &tau info", "", false},
          {"Gels", All("gels"), "trans m n nrhs &A lda &B ldb info deviceInfo", "", false}};
}

}  // namespace

std::vector<Routine> Routines() {
  Table all;
  for (const Table& part : {Level1(), Level2(), Level3(), Solvers()})
    all.insert(all.end(), part.begin(), part.end());
  return all;
}

}  // namespace tripod::blas
