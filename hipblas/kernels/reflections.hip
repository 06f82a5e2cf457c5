// Householder's reflections, stored as LAPACK's are: H = I - tau v v', where v is 1 on the diagonal
// and lies below it. A team has a column, and each member keeps to the same rows throughout.

#include "hipblas/kernels/kernels.h"
#include "hipblas/kernels/launch.h"
#include "hipblas/kernels/team.h"

namespace tripod::blas {
namespace {

constexpr unsigned kTeams = 8;

template <typename T>
class Column {
 public:
  __device__ Column(const Dense& of, int64_t item, int64_t j)
      : start_(of.Start<T>(item) + (j * of.across)), step_(of.down), flips_(of.is_conjugated) {}

  __device__ T operator[](int i) const { return ConjugateIf(flips_, start_[i * step_]); }
  __device__ void Set(int i, T value) const { start_[i * step_] = ConjugateIf(flips_, value); }

 private:
  T* start_;
  int64_t step_;
  bool flips_;
};

// This member's first row from `row` on.
__device__ int FirstOwn(int row) { return row + static_cast<int>((threadIdx.x - row) % kTeam); }

template <typename T>
__device__ T Total(T own) {
  return JoinTeam(own, [](T one, T other) { return one + other; });
}

// Of its two parts. A NaN is passed over.
template <typename T>
__device__ Real<T> Larger(T a) {
  if constexpr (kIsComplex<T>) {
    return max(Size(a.re), Size(a.im));
  } else {
    return Size(a);
  }
}

// Clears the column below row j, leaves v there, and gives tau. Sums are in units of the largest
// element, so that no square overflows.
template <typename T>
__device__ T MakeReflection(const Column<T>& x, int j, int m) {
  using R = Real<T>;
  const T head = ReadMember(FirstOwn(j) == j ? x[j] : T(), j % kTeam);
  R unit = Larger(head);
  int changes = !Equals(head + -Convert<T>(Convert<R>(head)), 0);
  for (int i = FirstOwn(j + 1); i < m; i += kTeam) {
    unit = max(unit, Larger(x[i]));
    changes |= !Equals(x[i], 0);
  }
  if (Total(changes) == 0) return {};
  unit = JoinTeam(unit, [](R one, R other) { return max(one, other); });
  T squares = {};
  for (int i = FirstOwn(j); i < m; i += kTeam)
    squares = Fma(Conjugate(x[i] / unit), x[i] / unit, squares);
  const R length = -copysign(sqrt(Total(Convert<R>(squares))), Convert<R>(head));
  const T gap = (head / unit) + Convert<T>(-length);
  for (int i = FirstOwn(j); i < m; i += kTeam)
    x.Set(i, i == j ? Convert<T>(length * unit) : x[i] / unit / gap);
  return -gap / length;
}

template <typename T>
__device__ void ApplyReflection(const Column<T>& v, T tau, int j, int m, const Column<T>& x) {
  if (Equals(tau, 0)) return;
  const auto part = [&](int i) { return i == j ? Convert<T>(1) : v[i]; };
  T sum = {};
  for (int i = FirstOwn(j); i < m; i += kTeam) sum = Fma(Conjugate(part(i)), x[i], sum);
  const T factor = -(tau * Total(sum));
  for (int i = FirstOwn(j); i < m; i += kTeam) x.Set(i, Fma(factor, part(i), x[i]));
}

template <typename T>
__global__ __launch_bounds__(kTeam* kTeams) void PanelKernel(Dense a, int m, int first, int end,
                                                             Operand taus, int64_t first_item) {
  const int64_t item = first_item + blockIdx.y;
  T* tau = taus.At<T>(item);
  for (int j = first; j < end; ++j) {
    const Column<T> v(a, item, j);
    if (threadIdx.y == 0) {
      const T made = MakeReflection(v, j, m);
      if (threadIdx.x == 0) tau[j] = made;
    }
    __syncthreads();
    for (int next = j + 1 + threadIdx.y; next < end; next += blockDim.y)
      ApplyReflection(v, Conjugate(tau[j]), j, m, Column<T>(a, item, next));
    __syncthreads();
  }
}

template <typename T>
__global__ __launch_bounds__(kTeam* kTeams) void ReflectKernel(Dense a, int m, int first, int end,
                                                               Operand taus, bool is_adjoint,
                                                               int64_t columns, Dense b,
                                                               int64_t first_item) {
  const int64_t item = first_item + blockIdx.y;
  const int64_t column = (int64_t{blockIdx.x} * blockDim.y) + threadIdx.y;
  if (column >= columns) return;
  for (int step = first; step < end; ++step) {
    const int j = is_adjoint ? step : end - 1 - (step - first);
    ApplyReflection(Column<T>(a, item, j), ConjugateIf(is_adjoint, taus.At<T>(item)[j]), j, m,
                    Column<T>(b, item, column));
  }
}

dim3 TeamsFor(int64_t columns) { return dim3(kTeam, std::min<int64_t>(columns, kTeams)); }

}  // namespace

hipError_t MakeReflections(const Batch& batch, const Reflections& q) {
  return ForNumber(q.a.type, [&]<typename T>(T) {
    return LaunchBatch(batch, PanelKernel<T>, 1, TeamsFor(q.end - q.first), q.a.dense(), q.rows,
                       q.first, q.end, q.tau);
  });
}

hipError_t Reflect(const Batch& batch, const Reflections& q, bool is_adjoint, int64_t columns,
                   const Matrix& b) {
  if (columns == 0) return hipSuccess;
  return ForNumber(q.a.type, [&]<typename T>(T) {
    return LaunchBatch(batch, ReflectKernel<T>, DivideUp(columns, kTeams), TeamsFor(columns),
                       q.a.dense(), q.rows, q.first, q.end, q.tau, is_adjoint, columns, b.dense());
  });
}

}  // namespace tripod::blas
