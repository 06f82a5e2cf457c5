// Products on the CPU. C is cut into tiles, and each of the runtime's workers gives OpenBLAS one.

#include <cblas.h>

#include <climits>
#include <tuple>
#include <type_traits>

#include "hipblas/kernels/kernels.h"
#include "hipblas/native/library.h"
#include "hipblas/native/openblas_hooks.h"
#include "hipblas/native/symbols.h"
#include "hipblas/scratch.h"
#include "support/installation.h"

namespace tripod::blas {
namespace {

constexpr char kName[] = "libtripod_openblas.so";
const std::filesystem::path& kPath = *new auto(BesideLibraryOf(kName, kName));

struct Routines : Symbols {
  Routines() : Symbols{kPath.c_str()} {}

  // The one of four that belongs to T.
  template <typename T>
  static auto For(const auto& choices) {
    return std::get<(kIsComplex<T> ? 2 : 0) + (std::is_same_v<Real<T>, double> ? 1 : 0)>(choices);
  }

#define TRIPOD_FIND(name) Find<decltype(name)>(#name)
  std::tuple<decltype(&cblas_sgemm), decltype(&cblas_dgemm), decltype(&cblas_cgemm),
             decltype(&cblas_zgemm)>
      gemm = {TRIPOD_FIND(cblas_sgemm), TRIPOD_FIND(cblas_dgemm), TRIPOD_FIND(cblas_cgemm),
              TRIPOD_FIND(cblas_zgemm)};
  std::tuple<decltype(&cblas_sgemv), decltype(&cblas_dgemv), decltype(&cblas_cgemv),
             decltype(&cblas_zgemv)>
      gemv = {TRIPOD_FIND(cblas_sgemv), TRIPOD_FIND(cblas_dgemv), TRIPOD_FIND(cblas_cgemv),
              TRIPOD_FIND(cblas_zgemv)};
  decltype(&tripod_keep_buffer) keep_buffer = TRIPOD_FIND(tripod_keep_buffer);
#undef TRIPOD_FIND
};

const Routines& Loaded() {
  static const Routines kRoutines;
  return kRoutines;
}

// A part of a matrix, in CBLAS's terms.
template <typename T>
struct Block {
  Block(const Matrix& matrix, int64_t item, int64_t i, int64_t j, int64_t rows, int64_t columns)
      : dense(matrix.From(i, j).dense()),
        start(dense.Start<T>(item)),
        stored_rows(matrix.is_transposed ? columns : rows),
        stored_columns(matrix.is_transposed ? rows : columns),
        pitch(std::max<int64_t>({matrix.column_step, stored_rows, 1})) {
    if (matrix.is_transposed) {
      operation = matrix.is_conjugated ? CblasConjTrans : CblasTrans;
    } else {
      operation = matrix.is_conjugated ? CblasConjNoTrans : CblasNoTrans;
    }
  }

  // Of a column of `length`, the element that lies first in memory.
  [[nodiscard]] T* Lowest(int64_t length) const {
    return start + std::min<int64_t>(0, (length - 1) * dense.down);
  }

  Dense dense;
  T* start;
  int stored_rows;
  int stored_columns;
  int pitch;
  CBLAS_TRANSPOSE operation;
};

// CBLAS takes complex numbers by their address.
template <typename T>
auto Passed(const T& number) {
  if constexpr (kIsComplex<T>) {
    return &number;
  } else {
    return number;
  }
}

template <typename T>
void MultiplyTile(const Product& product, int64_t item, int64_t top, int64_t left, int m, int n) {
  const T alpha = product.alpha.Get<T>();
  const T beta = product.beta.Get<T>();
  const int k = Equals(alpha, 0) ? 0 : static_cast<int>(product.k);
  const Block<T> a(product.a, item, top, 0, m, k);
  const Block<T> b(product.b, item, 0, left, k, n);
  const Block<T> c(product.c, item, top, left, m, n);
  if (product.n != 1) {
    Routines::For<T>(Loaded().gemm)(CblasColMajor, a.operation, b.operation, m, n, k, Passed(alpha),
                                    a.start, a.pitch, b.start, b.pitch, Passed(beta), c.start,
                                    c.pitch);
  } else {
    // Without columns gemv would not scale y, and with a zero alpha it reads none.
    const Block<T> whole(product.a, item, top, 0, m, product.k);
    Routines::For<T>(Loaded().gemv)(
        CblasColMajor, a.operation, whole.stored_rows, whole.stored_columns, Passed(alpha), a.start,
        whole.pitch, b.Lowest(product.k), b.dense.down, Passed(beta), c.Lowest(m), c.dense.down);
  }
}

// The tiles of each item. Square ones pack the least of A and B twice.
struct Tiles {
  Tiles(const Product& product, int64_t wanted) : height(product.m), width(product.n) {
    constexpr int64_t kRowUnit = 16;
    constexpr int64_t kColumnUnit = 4;
    const auto cost = [](int64_t rows, int64_t columns) {
      return (rows + kRowUnit) * (columns + kRowUnit);
    };
    for (int64_t parts = 1; parts <= wanted; ++parts) {
      const int64_t rows = std::min(product.m, RoundUp(DivideUp(product.m, parts), kRowUnit));
      const int64_t columns =
          std::min(product.n, RoundUp(DivideUp(product.n, wanted / parts), kColumnUnit));
      if (cost(rows, columns) >= cost(height, width)) continue;
      height = rows;
      width = columns;
    }
    down = DivideUp(product.m, height);
    count = down * DivideUp(product.n, width);
  }

  int64_t height;
  int64_t width;
  int64_t down;
  int64_t count;
};

class Openblas final : public Library {
 public:
  std::optional<hipError_t> Multiply(const Batch& batch, const Product& product) override {
    const auto fits = [](const Matrix& matrix) {
      return std::max(std::abs(matrix.row_step), matrix.column_step) <= INT_MAX;
    };
    if (std::max({product.m, product.n, product.k}) > INT_MAX || !fits(product.a) ||
        !fits(product.b) || !fits(product.c) || (product.n == 1 && product.b.is_conjugated) ||
        product.a.type == HIP_R_8I)
      return {};
    if (product.is_narrow()) return MultiplyWidened(batch, product);
    // OpenBLAS scales each stretch of a long sum and rounds it into C, where GPUs scale once.
    constexpr int64_t kStretch = 256;
    const bool scales_twice = !product.alpha.Is(1) && !product.alpha.Is(-1) && !product.beta.Is(0);
    return scales_twice && product.k > kStretch && product.n != 1 ? SumThenScale(batch, product)
                                                                  : Enqueue(batch, product);
  }

 private:
  static hipError_t Enqueue(const Batch& batch, const Product& product) {
    // So many multiplications take about as long as handing work to another thread. Reading an
    // element from memory counts for some.
    constexpr int64_t kShare = 1 << 19;
    constexpr int64_t kElementCost = 12;
    const int64_t weight = SizeOf(product.a.type) * SizeOf(product.a.type) /
                           SizeOf(RealOf(product.a.type)) / sizeof(float);
    const int64_t elements = (product.m * product.n) + (product.k * (product.m + product.n));
    const int64_t shares = weight *
                           ((product.m * product.n * product.k) + (kElementCost * elements)) *
                           batch.count / kShare;
    const Tiles tiles(
        product, DivideUp(std::clamp<int64_t>(shares, 1, batch.handle.compute_units), batch.count));
    const int64_t all = tiles.count * batch.count;
    const int64_t each = DivideUp(all, std::max<int64_t>(shares, 1));  // Tiles of a piece.
    return ForNumber(product.a.type, [&]<typename T>(T) {
      const int64_t pieces = shares < 2 ? 0 : DivideUp(all, each);
      return EnqueueNative(batch.handle, "OpenBLAS", pieces, [=](void*, int64_t piece) {
        Loaded().keep_buffer(true);
        for (int64_t tile = piece * each; tile < std::min(all, (piece + 1) * each); ++tile) {
          const int64_t top = tile % tiles.down * tiles.height;
          const int64_t left = tile % tiles.count / tiles.down * tiles.width;
          MultiplyTile<T>(product, tile / tiles.count, top, left,
                          std::min(tiles.height, product.m - top),
                          std::min(tiles.width, product.n - left));
        }
        Loaded().keep_buffer(false);
        return true;
      });
    });
  }

  static hipError_t SumThenScale(const Batch& batch, const Product& product) {
    const auto [m, n, k] = std::tuple(product.m, product.n, product.k);
    return WithMatrix(batch, product.a.type, m, n, [&](const Matrix& sums) {
      TRIPOD_TRY(Enqueue(batch, {m, n, k, kOne, product.a, product.b, kZero, sums}));
      return Add(batch, m, n, product.alpha, sums, product.beta, product.c, product.c);
    });
  }

  // Every half and bfloat16 is a float, and the result is rounded once.
  static hipError_t MultiplyWidened(const Batch& batch, Product product) {
    const auto with_floats = [&](Matrix& matrix, int64_t rows, int64_t columns, const auto& next) {
      const bool flips = matrix.is_transposed;
      if (flips) std::swap(rows, columns);
      return WithMatrix(batch, HIP_R_32F, rows, columns, [&](const Matrix& wide) {
        TRIPOD_TRY(Assign(batch, rows, columns, flips ? matrix.Transposed() : matrix, wide));
        matrix = flips ? wide.Transposed() : wide;
        return next();
      });
    };
    return with_floats(product.a, product.m, product.k, [&] {
      return with_floats(product.b, product.k, product.n, [&] {
        return product.c.type == HIP_R_32F ? Enqueue(batch, product) : SumThenScale(batch, product);
      });
    });
  }
};

}  // namespace

std::shared_ptr<Library> OpenOpenblas() {
  return Loaded().is_complete() ? std::make_shared<Openblas>() : nullptr;
}

}  // namespace tripod::blas
