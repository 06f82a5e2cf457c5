// Substitution, and its inverse. An upper triangle is a lower one with its indices reversed.

#include "hipblas/kernels/kernels.h"
#include "hipblas/kernels/launch.h"
#include "hipblas/kernels/team.h"

namespace tripod::blas {
namespace {

static_assert(kTriangleOrder == kTeam);
constexpr int kLoadingTeams = 4;

struct Order {
  Order(int64_t order, const Matrix& a)
      : n(order),
        reach(std::max(a.reach_left(), a.reach_right())),
        is_reversed(a.reach_right() > 0) {}

  __device__ int64_t operator()(int64_t i) const { return is_reversed ? n - 1 - i : i; }

  int64_t n;
  int64_t reach;
  bool is_reversed;
};

// One team solves 32 rows at a time. A thread reads only the unknowns that it has written itself.
template <typename T>
__global__ __launch_bounds__(kTeam) void SolveVectorKernel(Order at, Matrix a, Dense x,
                                                           int64_t first_item) {
  __shared__ T staged[kTeam][kTeam];
  const int64_t item = first_item + blockIdx.y;
  const T* start = a.operand.At<T>(item);
  T* unknowns = x.Start<T>(item);
  const unsigned lane = threadIdx.x;
  for (int64_t top = 0; top < at.n; top += kTeam) {
    const int64_t i = top + lane;
    const auto involves = [&](int64_t j) { return i < at.n && j <= i && i - j <= at.reach; };
    T rest = i < at.n ? unknowns[at(i) * x.down] : T();
    for (int64_t left = max(int64_t{0}, top - at.reach) / kTeam * kTeam; left <= top;
         left += kTeam) {
      const auto width = static_cast<int>(min(at.n - left, int64_t{kTeam}));
#pragma unroll 8
      for (int c = 0; c < width; ++c) {
        if (involves(left + c)) staged[c][lane] = a.Get(start, at(i), at(left + c));
      }
      T known = left < top ? unknowns[at(left + lane) * x.down] : T();
      for (int c = 0; c < width; ++c) {
        if (left + c == i) known = rest = a.has_unit_diagonal ? rest : rest / staged[c][lane];
        const T value = ReadMember(known, c);
        if (left + c != i && involves(left + c)) rest = Fma(-staged[c][lane], value, rest);
      }
    }
    if (i < at.n) unknowns[at(i) * x.down] = rest;
  }
}

// A block has 32 columns of B. All of its teams move them, and one works on them, a thread on each.
template <typename T>
__global__ __launch_bounds__(kTeam* kLoadingTeams) void TriangleKernel(bool solves, Order at,
                                                                       Matrix a, Dense b,
                                                                       int64_t columns,
                                                                       int64_t first_item) {
  __shared__ T triangle[kTeam][kTeam + 1];
  __shared__ T tile[kTeam][kTeam + 1];
  const int64_t item = first_item + blockIdx.y;
  const auto n = static_cast<unsigned>(at.n);
  const unsigned lane = threadIdx.x;
  const int64_t left = int64_t{blockIdx.x} * kTeam;
  T* start = b.Start<T>(item) + (left * b.across);
  const auto for_each_element = [&](auto move) {
#pragma unroll 4
    for (unsigned line = threadIdx.y; line < kTeam; line += kLoadingTeams) {
      const unsigned i = b.down == 1 ? lane : line;
      const unsigned j = b.down == 1 ? line : lane;
      if (i < n && left + j < columns) move(tile[i][j], start[(at(i) * b.down) + (j * b.across)]);
    }
  };
#pragma unroll 4
  for (unsigned j = threadIdx.y; j < n; j += kLoadingTeams) {
    if (lane < n && j <= lane) triangle[lane][j] = a.Get(a.operand.At<T>(item), at(lane), at(j));
  }
  for_each_element([](T& near, const T& far) { near = far; });
  __syncthreads();
  if (threadIdx.y == 0 && left + lane < columns) {
    for (unsigned step = 0; step < n; ++step) {
      const unsigned i = solves ? step : n - 1 - step;
      T sum = solves || a.has_unit_diagonal ? tile[i][lane] : triangle[i][i] * tile[i][lane];
#pragma unroll 4
      for (unsigned j = 0; j < i; ++j)
        sum = Fma(solves ? -triangle[i][j] : triangle[i][j], tile[j][lane], sum);
      tile[i][lane] = solves && !a.has_unit_diagonal ? sum / triangle[i][i] : sum;
    }
  }
  __syncthreads();
  for_each_element([](const T& near, T& far) { far = near; });
}

}  // namespace

hipError_t SolveVector(const Batch& batch, int64_t n, const Matrix& a, const Matrix& x) {
  return ForNumber(a.type, [&]<typename T>(T) {
    return LaunchBatch(batch, SolveVectorKernel<T>, 1, kTeam, Order(n, a), a, x.dense());
  });
}

hipError_t ApplyTriangle(const Batch& batch, bool solves, int64_t n, int64_t columns,
                         const Matrix& a, const Matrix& b) {
  return ForNumber(a.type, [&]<typename T>(T) {
    return LaunchBatch(batch, TriangleKernel<T>, DivideUp(columns, kTeam),
                       dim3(kTeam, kLoadingTeams), solves, Order(n, a), a, b.dense(), columns);
  });
}

}  // namespace tripod::blas
