// Textures and surfaces. The twins read the same values through a pointer, and filter them by hand.

#include "benchmarks/features/timing.h"

namespace tripod::benchmarks {
namespace {

using benchmark::State;

// A square or a cube of random texels, both behind a pointer and in an array.
template <typename Channel, typename Texel = Channel>
class Picture {
 public:
  Picture(int side, int depth, hipTextureDesc sampler)
      : channels_(sizeof(Texel) * side * side * std::max(depth, 1) / sizeof(Channel),
                  sizeof(Channel) == 1 ? 256 : 1) {
    const hipChannelFormatDesc format = hipCreateChannelDesc<Texel>();
    hipMalloc3DArray(&array_, &format, make_hipExtent(side, side, depth), hipArraySurfaceLoadStore);
    hipMemcpy3DParms copy = {};
    copy.srcPtr = make_hipPitchedPtr(channels_.data(), side * sizeof(Texel), side, side);
    copy.dstArray = array_;
    copy.extent = make_hipExtent(side, side, std::max(depth, 1));
    copy.kind = hipMemcpyDeviceToDevice;
    hipMemcpy3D(&copy);
    hipResourceDesc resource = {};
    resource.resType = hipResourceTypeArray;
    resource.res.array.array = array_;
    hipCreateTextureObject(&texture_, &resource, &sampler, nullptr);
    hipCreateSurfaceObject(&surface_, &resource);
  }
  Picture(const Picture&) = delete;
  ~Picture() {
    hipDestroySurfaceObject(surface_);
    hipDestroyTextureObject(texture_);
    hipFreeArray(array_);
  }

  [[nodiscard]] const Texel* texels() const { return reinterpret_cast<Texel*>(channels_.data()); }
  [[nodiscard]] hipTextureObject_t texture() const { return texture_; }
  [[nodiscard]] hipSurfaceObject_t surface() const { return surface_; }

 private:
  Array<Channel> channels_;
  hipArray_t array_ = nullptr;
  hipTextureObject_t texture_ = {};
  hipSurfaceObject_t surface_ = {};
};

hipTextureDesc Sampler(hipTextureFilterMode filter, hipTextureAddressMode mode) {
  hipTextureDesc sampler = {};
  sampler.filterMode = filter;
  sampler.addressMode[0] = sampler.addressMode[1] = sampler.addressMode[2] = mode;
  sampler.normalizedCoords = mode == hipAddressModeWrap ? 1 : 0;
  return sampler;
}

__device__ int Clamp(int index, int side) { return max(0, min(index, side - 1)); }

// Blends the values of `read` on both sides of `x`.
template <typename Read>
__device__ float Blend(float x, Read read) {
  const float whole = floorf(x - 0.5F);
  const float first = read(static_cast<int>(whole));
  return first + ((x - 0.5F - whole) * (read(static_cast<int>(whole) + 1) - first));
}

template <typename Pixel, bool kPlain, typename Source>
__global__ void Render(float* out, Source source, int side) {
  const auto x = static_cast<int>((blockIdx.x * blockDim.x) + threadIdx.x);
  const auto y = static_cast<int>((blockIdx.y * blockDim.y) + threadIdx.y);
  out[(y * side) + x] = Pixel::template At<kPlain>(source, side, x, y);
}

template <typename Pixel, typename Object, typename Texel>
void TimePixels(State& state, int side, Object object, const Texel* texels) {
  const Array<> out(size_t{1} * side * side);
  const dim3 grid(side / 16, side / 16);
  TimeEither(
      state, [&] { Render<Pixel, false><<<grid, dim3(16, 16)>>>(out.data(), object, side); },
      [&] { Render<Pixel, true><<<grid, dim3(16, 16)>>>(out.data(), texels, side); }, out, 0.01F);
}

struct Fetch {
  template <bool kPlain, typename Source>
  static __device__ float At(Source source, int side, int x, int y) {
    float sum = 0;
    for (int row = y & ~3; row <= (y | 3); ++row) {
      if constexpr (kPlain) {
        sum += source[(row * side) + x];
      } else {
        sum += tex1Dfetch<float>(source, (row * side) + x);
      }
    }
    return sum;
  }

  static void Run(State& state, int side) {
    const Array<> texels(size_t{1} * side * side);
    hipResourceDesc resource = {};
    resource.resType = hipResourceTypeLinear;
    resource.res.linear = {texels.data(), hipCreateChannelDesc<float>(),
                           sizeof(float) * side * side};
    const hipTextureDesc sampler = {};
    hipTextureObject_t texture = {};
    hipCreateTextureObject(&texture, &resource, &sampler, nullptr);
    TimePixels<Fetch>(state, side, texture, texels.data());
    hipDestroyTextureObject(texture);
  }
};

struct Box {
  template <bool kPlain, typename Source>
  static __device__ float At(Source source, int side, int x, int y) {
    float sum = 0;
    for (int row = y - 2; row <= y + 2; ++row) {
      for (int column = x - 2; column <= x + 2; ++column) {
        if constexpr (kPlain) {
          sum += source[(Clamp(row, side) * side) + Clamp(column, side)];
        } else {
          sum += tex2D<float>(source, static_cast<float>(column) + 0.5F,
                              static_cast<float>(row) + 0.5F);
        }
      }
    }
    return sum;
  }

  static void Run(State& state, int side) {
    const Picture<float> picture(side, 0, Sampler(hipFilterModePoint, hipAddressModeClamp));
    TimePixels<Box>(state, side, picture.texture(), picture.texels());
  }
};

struct Rotate {
  template <bool kPlain, typename Source>
  static __device__ float At(Source source, int side, int x, int y) {
    const float u = (0.8F * static_cast<float>(x)) - (0.6F * static_cast<float>(y));
    const float v = (0.6F * static_cast<float>(x)) + (0.8F * static_cast<float>(y));
    if constexpr (kPlain) {
      const int last = side - 1;
      return Blend(v, [=](int row) {
        return Blend(u,
                     [=](int column) { return source[((row & last) * side) + (column & last)]; });
      });
    } else {
      const float scale = 1.0F / static_cast<float>(side);
      return tex2D<float>(source, u * scale, v * scale);
    }
  }

  static void Run(State& state, int side) {
    const Picture<float> picture(side, 0, Sampler(hipFilterModeLinear, hipAddressModeWrap));
    TimePixels<Rotate>(state, side, picture.texture(), picture.texels());
  }
};

struct Zoom {
  static __device__ float Grey(float red, float green, float blue) {
    return (0.3F * red) + (0.6F * green) + (0.1F * blue);
  }

  template <bool kPlain, typename Source>
  static __device__ float At(Source source, int side, int x, int y) {
    const float u = 0.7F * static_cast<float>(x);
    const float v = 0.7F * static_cast<float>(y);
    if constexpr (kPlain) {
      return Blend(v, [=](int row) {
        return Blend(u, [=](int column) {
          const uchar4 colour = source[(Clamp(row, side) * side) + Clamp(column, side)];
          return Grey(colour.x, colour.y, colour.z) * (1.0F / 255);
        });
      });
    } else {
      const auto colour = tex2D<float4>(source, u, v);
      return Grey(colour.x, colour.y, colour.z);
    }
  }

  static void Run(State& state, int side) {
    hipTextureDesc sampler = Sampler(hipFilterModeLinear, hipAddressModeClamp);
    sampler.readMode = hipReadModeNormalizedFloat;
    const Picture<unsigned char, uchar4> picture(side, 0, sampler);
    TimePixels<Zoom>(state, side, picture.texture(), picture.texels());
  }
};

struct Rays {
  static constexpr int kSide = 64;
  static constexpr int kSteps = 16;

  template <bool kPlain, typename Source>
  static __device__ float At(Source source, int side, int x, int y) {
    const float scale = kSide / static_cast<float>(side);
    float sum = 0;
    for (int step = 0; step < kSteps; ++step) {
      const float w = 3.7F * static_cast<float>(step);
      const float u = (static_cast<float>(x) * scale) + (0.1F * w);
      const float v = (static_cast<float>(y) * scale) - (0.2F * w);
      if constexpr (kPlain) {
        sum += Blend(w, [=](int slice) {
          return Blend(v, [=](int row) {
            const float* line =
                source + (kSide * (kSide * Clamp(slice, kSide) + Clamp(row, kSide)));
            return Blend(u, [=](int column) { return line[Clamp(column, kSide)]; });
          });
        });
      } else {
        sum += tex3D<float>(source, u, v, w);
      }
    }
    return sum / kSteps;
  }

  static void Run(State& state, int side) {
    const Picture<float> picture(kSide, kSide, Sampler(hipFilterModeLinear, hipAddressModeClamp));
    TimePixels<Rays>(state, side, picture.texture(), picture.texels());
  }
};

struct Surface {
  template <bool kPlain, typename Source>
  static __device__ float At(Source source, int side, int x, int y) {
    const auto read = [=](int column, int row) {
      if constexpr (kPlain) {
        return source[(Clamp(row, side) * side) + Clamp(column, side)];
      } else {
        return surf2Dread<float>(source, 4 * column, row, hipBoundaryModeClamp);
      }
    };
    return read(x - 1, y) + read(x + 1, y) + read(x, y - 1) + read(x, y + 1);
  }

  static void Run(State& state, int side) {
    const Picture<float> picture(side, 0, {});
    TimePixels<Surface>(state, side, picture.surface(), picture.texels());
  }
};

[[maybe_unused]] const bool kRegistered = AddFeature("textures", "Fetch", Fetch::Run, 64, 2048) &&
                                          AddFeature("textures", "Box", Box::Run, 64, 2048) &&
                                          AddFeature("textures", "Rotate", Rotate::Run, 64, 2048) &&
                                          AddFeature("textures", "Zoom", Zoom::Run, 64, 2048) &&
                                          AddFeature("textures", "Rays", Rays::Run, 64, 1024) &&
                                          AddFeature("textures", "Surface", Surface::Run, 64, 2048);

}  // namespace
}  // namespace tripod::benchmarks
