// Levels 2 and 3 of the Fortran BLAS, over hipBLAS, to be preloaded into Netlib's testers.
//
// The testers expect a bad argument to be reported with its position, which hipBLAS does not give.
// So a call that hipBLAS refuses goes on to the reference, whose report then counts for it. Each
// is printed, so that a refusal of good arguments shows in a run without bad ones.

#include <dlfcn.h>
#include <hipblas/hipblas.h>

#include <algorithm>
#include <array>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <tuple>
#include <utility>

namespace {

// As many as any routine has, with the lengths of its strings.
using Addresses = std::array<void*, 16>;

constexpr size_t kCellBytes = 1 << 17;
constexpr size_t kNone = Addresses().size();

void Require(bool holds, const char* what) {
  if (holds) return;
  std::fprintf(stderr, "shim: %s\n", what);
  std::abort();
}

struct Device {
  Device() {
    Require(hipblasCreate(&handle) == HIPBLAS_STATUS_SUCCESS &&
                hipHostMalloc(&cells, kNone * kCellBytes, 0) == hipSuccess,
            "no device");
  }

  hipblasHandle_t handle = nullptr;
  void* cells = nullptr;  // One for each argument, which both sides can reach.
};

template <typename Mode>
Mode ModeOf(const void* letter, const char* letters, Mode first) {
  const char* found = std::strchr(letters, *static_cast<const char*>(letter));
  return static_cast<Mode>(found ? first + (found - letters) : 0);
}

// `packed` is the position of a packed matrix. Any other array comes before its step.
template <typename... Parameters>
hipblasStatus_t Forward(hipblasStatus_t (*routine)(hipblasHandle_t, Parameters...),
                        const Addresses& given, size_t packed) {
  static const Device kDevice;
  constexpr std::array<bool, kNone> kIsInteger = {std::is_same_v<Parameters, int>...};
  constexpr std::array<bool, kNone> kIsPointer = {std::is_pointer_v<Parameters>...};
  const auto integer = [&](size_t i) { return *static_cast<const int*>(given[i]); };
  const auto cell = [&](size_t i) {
    return static_cast<char*>(kDevice.cells) +
           ((std::ranges::find(given, given[i]) - given.begin()) * kCellBytes);
  };
  int longest = 0;
  for (size_t i = 0; !kIsPointer[i]; ++i)
    longest = std::max(longest, kIsInteger[i] ? integer(i) : 0);
  Addresses::size_type bytes[kNone] = {};
  const auto convert = [&]<typename T>(std::type_identity<T>, size_t i) -> T {
    if constexpr (std::is_same_v<T, hipblasOperation_t>) {
      return ModeOf(given[i], "NTC", HIPBLAS_OP_N);
    } else if constexpr (std::is_same_v<T, hipblasFillMode_t>) {
      return ModeOf(given[i], "UL", HIPBLAS_FILL_MODE_UPPER);
    } else if constexpr (std::is_same_v<T, hipblasDiagType_t>) {
      return ModeOf(given[i], "NU", HIPBLAS_DIAG_NON_UNIT);
    } else if constexpr (std::is_same_v<T, hipblasSideMode_t>) {
      return ModeOf(given[i], "LR", HIPBLAS_SIDE_LEFT);
    } else if constexpr (std::is_same_v<T, int>) {
      return integer(i);
    } else {
      if (i != packed && !kIsInteger[i + 1]) return static_cast<T>(given[i]);
      // The testers' arrays have room for the longest side in every direction.
      bytes[i] = sizeof(*T()) * longest * (i == packed ? longest : std::abs(integer(i + 1)));
      Require(bytes[i] <= kCellBytes, "an array is too large");
      return static_cast<T>(std::memcpy(cell(i), given[i], bytes[i]));
    }
  };
  const hipblasStatus_t status = [&]<size_t... kAt>(std::index_sequence<kAt...>) {
    return routine(kDevice.handle, convert(std::type_identity<Parameters>(), kAt)...);
  }(std::index_sequence_for<Parameters...>());
  Require(hipDeviceSynchronize() == hipSuccess, "the device has failed");
  for (size_t i = 0; i < kNone; ++i) {
    if (bytes[i] != 0 && std::memcmp(given[i], cell(i), bytes[i]) != 0)
      std::memcpy(given[i], cell(i), bytes[i]);
  }
  return status;
}

void Refuse(const char* name, hipblasStatus_t status, const Addresses& given) {
  std::printf("refused: %s\n", name);
  Require(status == HIPBLAS_STATUS_INVALID_VALUE || status == HIPBLAS_STATUS_INVALID_ENUM,
          hipblasStatusToString(status));
  std::apply(
      [&](auto... all) {
        reinterpret_cast<void (*)(decltype(all)...)>(dlsym(RTLD_NEXT, name))(all...);
      },
      given);
}

// hipBLAS's trmm names its result apart.
Addresses WithResult(Addresses given) {
  given[11] = given[9];
  given[12] = given[10];
  return given;
}

}  // namespace

#define SHIM_WITH(adapt, packed, letter, Letter, name)                                           \
  extern "C" void letter##name##_(void* a, void* b, void* c, void* d, void* e, void* f, void* g, \
                                  void* h, void* i, void* j, void* k, void* l, void* m, void* n, \
                                  void* o, void* p) {                                            \
    const Addresses given = {a, b, c, d, e, f, g, h, i, j, k, l, m, n, o, p};                    \
    const hipblasStatus_t status = Forward(hipblas##Letter##name, adapt(given), packed);         \
    if (status != HIPBLAS_STATUS_SUCCESS) Refuse(__func__, status, given);                       \
  }
#define REALS(name, packed) SHIM_WITH(, packed, s, S, name) SHIM_WITH(, packed, d, D, name)
#define COMPLEXES(name, packed) SHIM_WITH(, packed, c, C, name) SHIM_WITH(, packed, z, Z, name)
#define ALL(name, packed) REALS(name, packed) COMPLEXES(name, packed)

// clang-format off
ALL(gemv, kNone) ALL(gbmv, kNone) ALL(trmv, kNone) ALL(tbmv, kNone) ALL(tpmv, 4) ALL(trsv, kNone) ALL(tbsv, kNone) ALL(tpsv, 4)
REALS(symv, kNone) REALS(sbmv, kNone) REALS(spmv, 3) COMPLEXES(hemv, kNone) COMPLEXES(hbmv, kNone) COMPLEXES(hpmv, 3)
REALS(ger, kNone) COMPLEXES(geru, kNone) COMPLEXES(gerc, kNone)
REALS(syr, kNone) REALS(spr, 5) REALS(syr2, kNone) REALS(spr2, 7)
COMPLEXES(her, kNone) COMPLEXES(hpr, 5) COMPLEXES(her2, kNone) COMPLEXES(hpr2, 7)
ALL(gemm, kNone) ALL(symm, kNone) ALL(trsm, kNone) ALL(syrk, kNone) ALL(syr2k, kNone)
COMPLEXES(hemm, kNone) COMPLEXES(herk, kNone) COMPLEXES(her2k, kNone)
SHIM_WITH(WithResult, kNone, s, S, trmm) SHIM_WITH(WithResult, kNone, d, D, trmm)
SHIM_WITH(WithResult, kNone, c, C, trmm) SHIM_WITH(WithResult, kNone, z, Z, trmm)
    // clang-format on
