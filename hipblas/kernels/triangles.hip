// Substitution, and its inverse. An upper triangle is a lower one with its indices reversed.

#include "hipblas/kernels/kernels.h"
#include "hipblas/kernels/launch.h"
#include "hipblas/kernels/team.h"

namespace tripod::blas {
namespace {

static_assert(kTriangleOrder == kTeam);
constexpr int kLoadingTeams = 8;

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

// The teams share out the 32 lines of a tile. All loads come before the stores, so that they
// overlap.
template <typename T, typename Load, typename Store>
__device__ __forceinline__ void MoveLines(Load load, Store store) {
  T held[kTeam / kLoadingTeams];
#pragma unroll
  for (unsigned turn = 0; turn < kTeam / kLoadingTeams; ++turn)
    held[turn] = load(threadIdx.y + (turn * kLoadingTeams));
#pragma unroll
  for (unsigned turn = 0; turn < kTeam / kLoadingTeams; ++turn)
    store(threadIdx.y + (turn * kLoadingTeams), held[turn]);
}

// The first team solves 32 rows at a time, from tiles that all load. A thread reads only the
// unknowns that it has written itself.
template <typename T>
__global__ __launch_bounds__(kTeam* kLoadingTeams) void SolveVectorKernel(Order at, Matrix a,
                                                                          Dense x,
                                                                          int64_t first_item) {
  __shared__ T staged[kTeam][kTeam];
  const int64_t item = first_item + blockIdx.y;
  const T* start = a.operand.At<T>(item);
  T* unknowns = x.Start<T>(item);
  const unsigned lane = threadIdx.x;
  for (int64_t top = 0; top < at.n; top += kTeam) {
    const int64_t i = top + lane;
    const bool has_row = i < at.n && threadIdx.y == 0;
    T rest = has_row ? unknowns[at(i) * x.down] : T();
    for (int64_t left = max(int64_t{0}, top - at.reach) / kTeam * kTeam; left <= top;
         left += kTeam) {
      const auto width = static_cast<int>(min(at.n - left, int64_t{kTeam}));
      // The row involves these of the tile's columns, and the last is the diagonal's if it is here.
      const auto first = static_cast<int>(std::clamp<int64_t>(i - at.reach - left, 0, kTeam));
      const auto last = i < at.n ? static_cast<int>(min(i - left, int64_t{kTeam})) : -1;
      const T known = left < top && threadIdx.y == 0 ? unknowns[at(left + lane) * x.down] : T();
      MoveLines<T>(
          [&](int c) { return c >= first && c <= last ? a.Get(start, at(i), at(left + c)) : T(); },
          [&](int c, T value) { staged[c][lane] = value; });
      __syncthreads();
      const auto subtract = [&](int c, T own) {
        const T value = Fma(-staged[c][lane], ReadMember(own, c), rest);
        if (c >= first && c < last) rest = value;
      };
      if (threadIdx.y == 0 && left < top) {
#pragma unroll 8
        for (int c = 0; c < static_cast<int>(kTeam); ++c) subtract(c, known);
      } else if (threadIdx.y == 0) {
        const T diagonal = staged[lane][lane];
        for (int c = 0; c < width; ++c) {
          if (c == last && !a.has_unit_diagonal) rest = rest / diagonal;
          subtract(c, rest);
        }
      }
      __syncthreads();
    }
    if (has_row) unknowns[at(i) * x.down] = rest;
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
  const auto near = [&](unsigned line) -> T& {
    return b.down == 1 ? tile[lane][line] : tile[line][lane];
  };
  const auto far = [&](unsigned line) {
    const unsigned i = b.down == 1 ? lane : line;
    const unsigned j = b.down == 1 ? line : lane;
    return i < n && left + j < columns ? start + (at(i) * b.down) + (j * b.across) : nullptr;
  };
  const T* corner = a.operand.At<T>(item);
  MoveLines<T>(
      [&](unsigned j) { return lane < n && j <= lane ? a.Get(corner, at(lane), at(j)) : T(); },
      [&](unsigned j, T value) { triangle[lane][j] = value; });
  MoveLines<T>([&](unsigned line) { return far(line) ? *far(line) : T(); },
               [&](unsigned line, T value) { near(line) = value; });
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
  MoveLines<T>(near, [&](unsigned line, T value) {
    if (far(line)) *far(line) = value;
  });
}

}  // namespace

hipError_t SolveVector(const Batch& batch, int64_t n, const Matrix& a, const Matrix& x) {
  return ForNumber(a.type, [&]<typename T>(T) {
    return LaunchBatch(batch, SolveVectorKernel<T>, 1, dim3(kTeam, kLoadingTeams), Order(n, a), a,
                       x.dense());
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
