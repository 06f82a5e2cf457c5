// One accessor for every kind of matrix: dense, banded or packed, and general, symmetric or
// triangular. A vector is a matrix whose columns are all the same.

#ifndef TRIPOD_HIPBLAS_MATRIX_H_
#define TRIPOD_HIPBLAS_MATRIX_H_

#include <algorithm>

#include "hipblas/numbers.h"
#include "hipblas/routines.h"

namespace tripod::blas {

// A matrix that holds all of its elements, evenly spaced.
struct Dense {
  template <typename T>
  [[nodiscard]] TRIPOD_BOTH T* Start(int64_t item) const {
    return operand.At<T>(item) + offset;
  }

  Operand operand;
  int64_t offset;
  int64_t down;    // From a row to the next.
  int64_t across;  // From a column to the next.
  bool is_conjugated;
};

// Methods count rows and columns as the routine sees them, and members as they are stored.
struct Matrix {
  static constexpr int64_t kAll = INT64_MAX / 4;
  enum class Mirror : uint8_t { kNone, kSymmetric, kHermitian };

  static Matrix Of(const Operand& operand, hipDataType type) {
    return {.operand = operand, .type = type, .column_step = operand.increment};
  }
  // With a negative increment, the first element lies last.
  static Matrix Column(const Operand& operand, hipDataType type, int64_t n) {
    return {.operand = operand,
            .type = type,
            .offset = std::max<int64_t>(0, (1 - n) * operand.increment),
            .row_step = operand.increment};
  }
  static Matrix Banded(const Operand& operand, hipDataType type, int64_t below, int64_t above) {
    return {.operand = operand,
            .type = type,
            .offset = above,
            .column_step = operand.increment - 1,
            .below = below,
            .above = above};
  }
  static Matrix Identity(hipDataType type) {
    return {.type = type, .below = 0, .above = 0, .has_unit_diagonal = true};
  }
  // The triangle that a call names, stored as it says.
  static Matrix Triangle(const Call& call, const Operand& operand, int64_t order) {
    const bool is_upper = call.uplo == HIPBLAS_FILL_MODE_UPPER;
    if (call.storage == Storage::kBanded)
      return Banded(operand, call.element, is_upper ? 0 : call.k, is_upper ? call.k : 0);
    Matrix matrix = Of(operand, call.element);
    (is_upper ? matrix.below : matrix.above) = 0;
    if (call.storage == Storage::kPacked) {
      matrix.column_step = is_upper ? 0 : order;
      matrix.bend = is_upper ? 1 : -1;
    }
    return matrix;
  }
  static Matrix Triangular(const Call& call, const Operand& operand, int64_t order) {
    Matrix matrix = Triangle(call, operand, order);
    matrix.has_unit_diagonal = call.diag == HIPBLAS_DIAG_UNIT;
    return matrix.Under(call.trans_a);
  }
  static Matrix Symmetric(const Call& call, const Operand& operand, int64_t order) {
    Matrix matrix = Triangle(call, operand, order);
    matrix.mirror = call.conjugates ? Mirror::kHermitian : Mirror::kSymmetric;
    return matrix;
  }

  [[nodiscard]] Matrix Transposed(bool conjugates = false) const {
    Matrix matrix = *this;
    matrix.is_transposed = !is_transposed;
    matrix.is_conjugated = is_conjugated != (conjugates && RealOf(type) != type);
    return matrix;
  }
  [[nodiscard]] Matrix Under(hipblasOperation_t operation) const {
    return operation == HIPBLAS_OP_N ? *this : Transposed(operation == HIPBLAS_OP_C);
  }
  // The part that starts at an element.
  [[nodiscard]] Matrix From(int64_t i, int64_t j) const {
    Matrix matrix = *this;
    matrix.first_row += is_transposed ? j : i;
    matrix.first_column += is_transposed ? i : j;
    return matrix;
  }
  // For a part that is stored whole, and lies off the diagonal.
  [[nodiscard]] Matrix AsGeneral() const {
    Matrix matrix = *this;
    matrix.below = matrix.above = kAll;
    matrix.mirror = Mirror::kNone;
    matrix.has_unit_diagonal = false;
    return matrix;
  }

  // Row i is zero outside the columns from i - reach_left() to i + reach_right().
  [[nodiscard]] int64_t reach_left() const { return Reach(is_transposed); }
  [[nodiscard]] int64_t reach_right() const { return Reach(!is_transposed); }

  [[nodiscard]] bool is_dense() const { return bend == 0 && below == kAll && above == kAll; }
  [[nodiscard]] Dense dense() const {
    return {operand, offset + (first_row * row_step) + (first_column * column_step),
            is_transposed ? column_step : row_step, is_transposed ? row_step : column_step,
            is_conjugated};
  }

  [[nodiscard]] TRIPOD_BOTH bool Stores(int64_t i, int64_t j) const { return Holds(Locate(i, j)); }

  // `start` is that of an item.
  template <typename T>
  [[nodiscard]] TRIPOD_BOTH T Get(const T* start, int64_t i, int64_t j) const {
    Place place = Locate(i, j);
    const bool reflects = mirror != Mirror::kNone && !Holds(place);
    if (reflects) place = {place.column, place.row};
    if (!Holds(place)) return {};
    if (has_unit_diagonal && place.row == place.column) return Convert<T>(1);
    return ConjugateIf(is_conjugated != (reflects && mirror == Mirror::kHermitian),
                       Cleaned(start[IndexOf(place)], place));
  }

  // For an element that it stores.
  template <typename T>
  TRIPOD_BOTH void Set(T* start, int64_t i, int64_t j, T value) const {
    const Place place = Locate(i, j);
    start[IndexOf(place)] = Cleaned(value, place);
  }

  Operand operand = {};
  hipDataType type;
  // Element (i, j) lies at offset + i row_step + j column_step + bend j (j + 1) / 2.
  int64_t offset = 0;
  int64_t row_step = 1;
  int64_t column_step = 0;
  int bend = 0;
  // The diagonals that it stores.
  int64_t below = kAll;
  int64_t above = kAll;
  int64_t first_row = 0;
  int64_t first_column = 0;
  Mirror mirror = Mirror::kNone;
  bool has_unit_diagonal = false;
  bool is_transposed = false;
  bool is_conjugated = false;

 private:
  struct Place {
    int64_t row;
    int64_t column;
  };

  [[nodiscard]] TRIPOD_BOTH Place Locate(int64_t i, int64_t j) const {
    return {first_row + (is_transposed ? j : i), first_column + (is_transposed ? i : j)};
  }
  [[nodiscard]] TRIPOD_BOTH bool Holds(Place place) const {
    return (below == kAll || place.row - place.column <= below) &&
           (above == kAll || place.column - place.row <= above);
  }
  [[nodiscard]] TRIPOD_BOTH int64_t IndexOf(Place place) const {
    return offset + (place.row * row_step) + (place.column * column_step) +
           (bend * (place.column * (place.column + 1) >> 1));
  }
  template <typename T>
  [[nodiscard]] TRIPOD_BOTH T Cleaned(T value, Place place) const {
    if constexpr (kIsComplex<T>) {
      if (mirror == Mirror::kHermitian && place.row == place.column) value.im = 0;
    }
    return value;
  }
  [[nodiscard]] int64_t Reach(bool upwards) const {
    const int64_t stored = mirror != Mirror::kNone ? std::max(below, above)
                           : upwards               ? above
                                                   : below;
    return stored + (upwards ? first_row - first_column : first_column - first_row);
  }
};

}  // namespace tripod::blas

#endif  // TRIPOD_HIPBLAS_MATRIX_H_
