// What OpenCL's kernels read from the runtime. Stored programs rely on it, so it may only grow at
// its ends.

#ifndef TRIPOD_DEVICE_LIB_OPENCL_ABI_H_
#define TRIPOD_DEVICE_LIB_OPENCL_ABI_H_

#include <hip/detail/image.h>

namespace tripod::opencl {

// A kernel has a 64-bit parameter for each of these, after its own. A grid that is too large for
// the device is launched in parts, each with its first group.
enum LaunchValue : unsigned char {
  kDimensions,
  kOffset,
  kFirstGroup = kOffset + 3,
  kGroups = kFirstGroup + 3,
  kLaunchValues = kGroups + 3
};

// Of each local argument, which is that of the largest type.
inline constexpr unsigned kLocalAlignment = 128;

// What an image argument points to. The layers of an array are slices.
struct ImageDescriptor {
  enum : unsigned char { kZero = 4, kOne };

  __tripod_image texels;
  int order;                      // A cl_channel_order.
  int type;                       // A cl_channel_type.
  unsigned char channel_of[4];    // For each component of a colour, a channel, kZero or kOne.
  unsigned char component_of[4];  // For each channel.
};

// A sampler argument is these bits, which are clang's.
enum SamplerBits : unsigned char {
  kNormalized = 1,
  kClampToEdge = 2,
  kClamp = 4,
  kRepeat = 6,
  kMirroredRepeat = 8,
  kAddressing = 14,
  kNearest = 16,
  kLinear = 32
};

}  // namespace tripod::opencl

#endif  // TRIPOD_DEVICE_LIB_OPENCL_ABI_H_
