// Kernels as machine-learning frameworks write them, for tensors of any shape.

#include <cfloat>

#include "benchmarks/applications/harness.h"

namespace tripod::benchmarks {

struct Window {
  int channels, height, width;
  int size, stride, padding;
  int out_height, out_width;
};

struct Unfolding {
  __device__ void operator()(float* columns, const float* image, Window w) const {
    const int i = ThreadInGrid();
    if (i >= w.channels * w.out_height * w.out_width) return;
    const int x = i % w.out_width;
    const int y = i / w.out_width % w.out_height;
    const int channel = i / w.out_width / w.out_height;
    float* to = columns + (channel * w.size * w.size * w.out_height + y) * w.out_width + x;
    for (int dy = 0; dy < w.size; ++dy) {
      for (int dx = 0; dx < w.size; ++dx) {
        const int row = y * w.stride - w.padding + dy;
        const int column = x * w.stride - w.padding + dx;
        const bool inside = row >= 0 && row < w.height && column >= 0 && column < w.width;
        *to = inside ? image[(channel * w.height + row) * w.width + column] : 0;
        to += w.out_height * w.out_width;
      }
    }
  }
};

void Unfold(benchmark::State& state) {
  constexpr int kSize = 96 * 112 * 112;
  Time<Unfolding, kSize>(state, Settings<Window{96, 112, 112, 3, 1, 1, 112, 112}>(),
                         Array(9 * kSize), Array(kSize));
}

struct Pooling {
  __device__ void operator()(float* out, const float* in, Window w, bool average) const {
    const int i = ThreadInGrid();
    if (i >= w.channels * w.out_height * w.out_width) return;
    const int left = i % w.out_width * w.stride - w.padding;
    const int top = i / w.out_width % w.out_height * w.stride - w.padding;
    const float* plane = in + i / w.out_width / w.out_height * w.height * w.width;
    float result = average ? 0 : -FLT_MAX;
    for (int y = top; y < top + w.size; ++y) {
      for (int x = left; x < left + w.size; ++x) {
        if (y < 0 || y >= w.height || x < 0 || x >= w.width) continue;
        result = average ? result + plane[y * w.width + x] : fmaxf(result, plane[y * w.width + x]);
      }
    }
    out[i] = average ? result / static_cast<float>(w.size * w.size) : result;
  }
};

void Pool(benchmark::State& state) {
  constexpr int kSize = 1024 * 56 * 56;
  Time<Pooling, kSize>(state, Settings<Window{1024, 112, 112, 3, 2, 1, 56, 56}, false>(),
                       Array(kSize), Array(4 * kSize));
}

struct Filtering {
  __device__ void operator()(float* out, const float* in, const float* weights, Window w, int batch,
                             bool rectify) const {
    const int i = ThreadInGrid();
    if (i >= batch * w.channels * w.out_height * w.out_width) return;
    const int x = i % w.out_width;
    const int y = i / w.out_width % w.out_height;
    const int plane = i / w.out_width / w.out_height;
    const float* own = weights + plane % w.channels * w.size * w.size;
    float sum = 0;
    for (int dy = 0; dy < w.size; ++dy) {
      for (int dx = 0; dx < w.size; ++dx) {
        const int row = y * w.stride - w.padding + dy;
        const int column = x * w.stride - w.padding + dx;
        if (row >= 0 && row < w.height && column >= 0 && column < w.width)
          sum += own[dy * w.size + dx] * in[(plane * w.height + row) * w.width + column];
      }
    }
    out[i] = rectify ? fmaxf(sum, 0) : sum;
  }
};

void DepthwiseFilter(benchmark::State& state) {
  constexpr int kSize = 12 * 144 * 56 * 56;
  Time<Filtering, kSize>(state, Settings<Window{144, 56, 56, 3, 1, 1, 56, 56}, 12, true>(),
                         Array(kSize), Array(kSize), Array(144 * 9));
}

struct Layout {
  int rank;
  int64_t sizes[8];
  int64_t strides[8];
};

struct Permuting {
  __device__ void operator()(float* out, const float* in, const Layout& from, int64_t count) const {
    const int64_t i = ThreadInGrid();
    if (i >= count) return;
    int64_t rest = i;
    int64_t offset = 0;
    for (int axis = from.rank - 1; axis >= 0; --axis) {
      offset += rest % from.sizes[axis] * from.strides[axis];
      rest /= from.sizes[axis];
    }
    out[i] = in[offset];
  }
};

// From batch, token, head and element to batch, head, token and element.
void Permute(benchmark::State& state) {
  constexpr int kSize = 40 * 12 * 197 * 64;
  Time<Permuting, kSize>(
      state, Settings<Layout{4, {40, 12, 197, 64}, {151296, 64, 768, 1}}, int64_t{kSize}>(),
      Array(kSize), Array(kSize));
}

enum class Operation : uint8_t { kAdd, kMultiply, kDivide };
struct Shape {
  int x, y, z, w;
};

struct Broadcasting {
  __device__ void operator()(float* out, const float* a, const float* b, Shape whole, Shape part,
                             Operation operation) const {
    const int i = ThreadInGrid();
    const int x = i % whole.x;
    const int y = i / whole.x % whole.y;
    const int z = i / (whole.x * whole.y) % whole.z;
    const int w = i / (whole.x * whole.y * whole.z);
    if (w >= whole.w) return;
    const float other =
        b[((w % part.w * part.z + z % part.z) * part.y + y % part.y) * part.x + x % part.x];
    out[i] = operation == Operation::kAdd        ? a[i] + other
             : operation == Operation::kMultiply ? a[i] * other
                                                 : a[i] / other;
  }
};

void Broadcast(benchmark::State& state) {
  constexpr int kSize = 28 * 28 * 240 * 32;
  Time<Broadcasting, kSize, 256, Passing::kClosure>(
      state, Settings<Shape{28, 28, 240, 32}, Shape{1, 1, 240, 32}, Operation::kMultiply>(),
      Array(kSize), Array(kSize), Array(240 * 32));
}

struct Rotating {
  __device__ void operator()(float* out, const float* in, const float* angles, int tokens,
                             int heads, int head_size, bool halves) const {
    const int i = ThreadInGrid();
    const int pairs = head_size / 2;
    if (i >= tokens * heads * pairs) return;
    const int pair = i % pairs;
    const float* angle = angles + (i / pairs / heads * pairs + pair) * 2;
    const int first = i / pairs * head_size + (halves ? pair : 2 * pair);
    const int second = first + (halves ? pairs : 1);
    out[first] = in[first] * angle[0] - in[second] * angle[1];
    out[second] = in[first] * angle[1] + in[second] * angle[0];
  }
};

void RotaryEmbedding(benchmark::State& state) {
  constexpr int kSize = 2048 * 40 * 96;
  Time<Rotating, kSize / 2>(state, Settings<2048, 40, 96, false>(), Array(kSize), Array(kSize),
                            Array(2048 * 96));
}

struct Clustering {
  __device__ void operator()(int* labels, const float* points, const float* centers, int count,
                             int features, int clusters) const {
    const int i = ThreadInGrid();
    if (i >= count) return;
    float point[32];
    for (int f = 0; f < features; ++f) point[f] = points[f * count + i];
    float least = FLT_MAX;
    for (int cluster = 0; cluster < clusters; ++cluster) {
      float distance = 0;
      for (int f = 0; f < features; ++f) {
        const float difference = point[f] - centers[cluster * features + f];
        distance += difference * difference;
      }
      if (distance < least) {
        least = distance;
        labels[i] = cluster;
      }
    }
  }
};

void NearestCluster(benchmark::State& state) {
  constexpr int kSize = 1'500'000;
  Time<Clustering, kSize>(state, Settings<kSize, 6, 10>(), Array<int>(kSize), Array(6 * kSize),
                          Array(60));
}

TRIPOD_APPLICATION(Unfold);
TRIPOD_APPLICATION(Pool);
TRIPOD_APPLICATION(DepthwiseFilter);
TRIPOD_APPLICATION(Permute);
TRIPOD_APPLICATION(Broadcast);
TRIPOD_APPLICATION(RotaryEmbedding);
TRIPOD_APPLICATION(NearestCluster);

}  // namespace tripod::benchmarks
