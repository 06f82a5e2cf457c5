// Kernels as simulation and imaging codes write them, with their models read from an input file.

#include "benchmarks/applications/harness.h"

namespace tripod::benchmarks {

struct Mesh {
  int x, y, z;
};

struct Differencing {
  __device__ void operator()(float* next, const float* now, const float* weights, Mesh mesh,
                             int radius) const {
    const int i = ThreadInGrid();
    const int place[] = {i % mesh.x, i / mesh.x % mesh.y, i / (mesh.x * mesh.y)};
    const int sizes[] = {mesh.x, mesh.y, mesh.z};
    const int steps[] = {1, mesh.x, mesh.x * mesh.y};
    for (int axis = 0; axis < 3; ++axis) {
      if (place[axis] < radius || place[axis] >= sizes[axis] - radius) return;
    }
    float sum = weights[0] * now[i];
    for (int r = 1; r <= radius; ++r) {
      for (const int step : steps) sum += weights[r] * (now[i - r * step] + now[i + r * step]);
    }
    next[i] = sum;
  }
};

void WaveStencil(benchmark::State& state) {
  constexpr int kSize = 200 * 180 * 160;
  Time<Differencing, kSize, 256, Passing::kClosure>(state, Settings<Mesh{200, 180, 160}, 4>(),
                                                    Array(kSize), Array(kSize), Array(5));
}

struct Lattice {
  int directions;
  int x[27], y[27];
};

struct Colliding {
  __device__ void operator()(float* next, const float* now, const float* weights,
                             const Lattice& lattice, int width, int height) const {
    const int cell = ThreadInGrid();
    const int cells = width * height;
    if (cell >= cells) return;
    float f[27];
    float density = 0;
    float u = 0;
    float v = 0;
    for (int q = 0; q < lattice.directions; ++q) {
      const int x = (cell % width - lattice.x[q] + width) % width;
      const int y = (cell / width - lattice.y[q] + height) % height;
      f[q] = now[q * cells + y * width + x];
      density += f[q];
      u += f[q] * static_cast<float>(lattice.x[q]);
      v += f[q] * static_cast<float>(lattice.y[q]);
    }
    u /= density;
    v /= density;
    for (int q = 0; q < lattice.directions; ++q) {
      const float along =
          u * static_cast<float>(lattice.x[q]) + v * static_cast<float>(lattice.y[q]);
      const float rest =
          weights[q] * density * (1 + 3 * along + 4.5F * along * along - 1.5F * (u * u + v * v));
      next[q * cells + cell] = f[q] + 0.8F * (rest - f[q]);
    }
  }
};

void LatticeBoltzmann(benchmark::State& state) {
  constexpr int kSize = 1200 * 900;
  constexpr Lattice kLattice = {9, {0, 1, 0, -1, 0, 1, -1, -1, 1}, {0, 0, 1, 0, -1, 1, 1, -1, -1}};
  Time<Colliding, kSize>(state, Settings<kLattice, 1200, 900>(), Array(9 * kSize), Array(9 * kSize),
                         Array(9));
}

// One thread for each node of an element, whose basis is a tensor product.
struct Differentiating {
  __device__ void operator()(double* out, const double* in, const double* basis, int elements,
                             int order) const {
    const int i = ThreadInGrid();
    const int nodes = order * order * order;
    if (i >= elements * nodes) return;
    const int x = i % order;
    const int y = i / order % order;
    const int z = i % nodes / (order * order);
    const double* element = in + i / nodes * nodes;
    out[i] = 0;
    for (int k = 0; k < order; ++k) {
      out[i] += basis[x * order + k] * element[(z * order + y) * order + k];
      out[i] += basis[y * order + k] * element[(z * order + k) * order + x];
      out[i] += basis[z * order + k] * element[(k * order + y) * order + x];
    }
  }
};

void SpectralElements(benchmark::State& state) {
  constexpr int kElements = 20'000;
  constexpr int kSize = 125 * kElements;
  Time<Differentiating, kSize>(state, Settings<kElements, 5>(), Array<double>(kSize),
                               Array<double>(kSize), Array<double>(25));
}

// Each row has the same number of square blocks, which are stored across the rows.
struct Multiplying {
  __device__ void operator()(double* y, const double* values, const int* columns, const double* x,
                             int rows, int blocks, int size) const {
    const int row = ThreadInGrid();
    if (row >= rows) return;
    for (int i = 0; i < size; ++i) y[row * size + i] = 0;
    for (int block = 0; block < blocks; ++block) {
      const int column = (row + columns[block * rows + row]) % rows;
      for (int i = 0; i < size; ++i) {
        for (int j = 0; j < size; ++j)
          y[row * size + i] +=
              values[((block * size + i) * size + j) * rows + row] * x[column * size + j];
      }
    }
  }
};

void BlockSparse(benchmark::State& state) {
  constexpr int kRows = 250'000;
  Time<Multiplying, kRows, 128>(state, Settings<kRows, 7, 3>(), Array<double>(3 * kRows),
                                Array<double>(63 * kRows), Array<int>(7 * kRows, 64),
                                Array<double>(3 * kRows));
}

// Gaussian elimination of a small system in each cell, whose diagonal is made to dominate.
struct Eliminating {
  __device__ void operator()(double* solutions, const double* systems, int cells,
                             int species) const {
    const int cell = ThreadInGrid();
    if (cell >= cells) return;
    double a[8][9];
    for (int i = 0; i < species; ++i) {
      for (int j = 0; j <= species; ++j)
        a[i][j] = systems[(i * (species + 1) + j) * cells + cell] + (i == j ? species : 0);
    }
    for (int pivot = 0; pivot < species; ++pivot) {
      for (int i = 0; i < species; ++i) {
        if (i == pivot) continue;
        const double factor = a[i][pivot] / a[pivot][pivot];
        for (int j = pivot; j <= species; ++j) a[i][j] -= factor * a[pivot][j];
      }
    }
    for (int i = 0; i < species; ++i) solutions[i * cells + cell] = a[i][species] / a[i][i];
  }
};

void Chemistry(benchmark::State& state) {
  constexpr int kCells = 500'000;
  Time<Eliminating, kCells, 128, Passing::kClosure>(
      state, Settings<kCells, 4>(), Array<double>(4 * kCells), Array<double>(20 * kCells));
}

struct Image {
  int width, height, channels;
};

struct Ranking {
  __device__ void operator()(uint8_t* out, const uint8_t* in, Image image, int radius) const {
    const int i = ThreadInGrid();
    if (i >= image.width * image.height) return;
    uint8_t window[49];
    int count = 0;
    for (int dy = -radius; dy <= radius; ++dy) {
      for (int dx = -radius; dx <= radius; ++dx) {
        const int x = min(max(i % image.width + dx, 0), image.width - 1);
        const int y = min(max(i / image.width + dy, 0), image.height - 1);
        window[count++] = in[y * image.width + x];
      }
    }
    for (int a = 0; a <= count / 2; ++a) {
      for (int b = a + 1; b < count; ++b) {
        const int low = min(int{window[a]}, int{window[b]});
        window[b] = max(int{window[a]}, int{window[b]});
        window[a] = low;
      }
    }
    out[i] = window[count / 2];
  }
};

void MedianFilter(benchmark::State& state) {
  constexpr int kSize = 1920 * 1080;
  Time<Ranking, kSize>(state, Settings<Image{1920, 1080, 1}, 1>(), Array<uint8_t>(kSize),
                       Array<uint8_t>(kSize, 256));
}

struct Resampling {
  __device__ void operator()(float* out, const float* in, Image to, Image from,
                             bool align_corners) const {
    const int i = ThreadInGrid();
    if (i >= to.width * to.height) return;
    const auto source = [&](int place, int to_size, int from_size) {
      const auto at = static_cast<float>(place);
      if (align_corners)
        return at * (static_cast<float>(from_size - 1) / static_cast<float>(to_size - 1));
      return fmaxf(
          (at + 0.5F) * (static_cast<float>(from_size) / static_cast<float>(to_size)) - 0.5F, 0);
    };
    const float x = source(i % to.width, to.width, from.width);
    const float y = source(i / to.width, to.height, from.height);
    const int left = static_cast<int>(x);
    const int top = static_cast<int>(y);
    const int right = min(left + 1, from.width - 1);
    const int bottom = min(top + 1, from.height - 1);
    const float across = x - static_cast<float>(left);
    const float down = y - static_cast<float>(top);
    for (int c = 0; c < to.channels; ++c) {
      const float* plane = in + c * from.width * from.height;
      const float upper =
          (1 - across) * plane[top * from.width + left] + across * plane[top * from.width + right];
      const float lower = (1 - across) * plane[bottom * from.width + left] +
                          across * plane[bottom * from.width + right];
      out[c * to.width * to.height + i] = (1 - down) * upper + down * lower;
    }
  }
};

void Resize(benchmark::State& state) {
  constexpr int kSize = 1920 * 1080;
  Time<Resampling, kSize>(state, Settings<Image{1920, 1080, 3}, Image{1280, 720, 3}, false>(),
                          Array(3 * kSize), Array(3 * 1280 * 720));
}

TRIPOD_APPLICATION(WaveStencil);
TRIPOD_APPLICATION(LatticeBoltzmann);
TRIPOD_APPLICATION(SpectralElements);
TRIPOD_APPLICATION(BlockSparse);
TRIPOD_APPLICATION(Chemistry);
TRIPOD_APPLICATION(MedianFilter);
TRIPOD_APPLICATION(Resize);

}  // namespace tripod::benchmarks
