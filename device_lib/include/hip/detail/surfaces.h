// Reading and writing surface objects. `x` counts bytes.

#ifndef TRIPOD_HIP_DETAIL_SURFACES_H_
#define TRIPOD_HIP_DETAIL_SURFACES_H_

#include <hip/detail/textures.h>

// Null for what is outside, unless `mode` says otherwise.
template <typename T>
__TRIPOD_DEVICE T* __tripod_surface_cell(hipSurfaceObject_t surface, int x, int y, int z,
                                         int mode) {
  const __tripod_image& image = __tripod_image_of(surface);
  const int last[3] = {image.size[0] * image.channels * image.channel_bytes - (int)sizeof(T),
                       image.size[1] - 1, image.size[2] - 1};
  if (mode == hipBoundaryModeClamp) {
    x = max(0, min(x, last[0])), y = max(0, min(y, last[1])), z = max(0, min(z, last[2]));
  }
  if ((x | y | z) < 0 || x > last[0] || y > last[1] || z > last[2]) {
    if (mode == hipBoundaryModeTrap) __builtin_trap();
    return nullptr;
  }
  return (T*)(image.data + z * image.slice_bytes + y * image.row_bytes + x / sizeof(T) * sizeof(T));
}

#define __TRIPOD_SURFACE(name, y, z, ...)                                            \
  template <typename T>                                                              \
  __TRIPOD_DEVICE T name##read(hipSurfaceObject_t surface, __VA_ARGS__,              \
                               int mode = hipBoundaryModeZero) {                     \
    const T* cell = __tripod_surface_cell<T>(surface, x, y, z, mode);                \
    return cell ? *cell : T();                                                       \
  }                                                                                  \
  template <typename T>                                                              \
  __TRIPOD_DEVICE void name##read(T* out, hipSurfaceObject_t surface, __VA_ARGS__,   \
                                  int mode = hipBoundaryModeZero) {                  \
    const T* cell = __tripod_surface_cell<T>(surface, x, y, z, mode);                \
    *out = cell ? *cell : T();                                                       \
  }                                                                                  \
  template <typename T>                                                              \
  __TRIPOD_DEVICE void name##write(T value, hipSurfaceObject_t surface, __VA_ARGS__, \
                                   int mode = hipBoundaryModeZero) {                 \
    if (T* cell = __tripod_surface_cell<T>(surface, x, y, z, mode)) *cell = value;   \
  }

__TRIPOD_SURFACE(surf1D, 0, 0, int x)
__TRIPOD_SURFACE(surf2D, y, 0, int x, int y)
__TRIPOD_SURFACE(surf3D, y, z, int x, int y, int z)
__TRIPOD_SURFACE(surf1DLayered, 0, layer, int x, int layer)
__TRIPOD_SURFACE(surf2DLayered, y, layer, int x, int y, int layer)
__TRIPOD_SURFACE(surfCubemap, y, face, int x, int y, int face)
__TRIPOD_SURFACE(surfCubemapLayered, y, 6 * layer + face, int x, int y, int face, int layer)

#undef __TRIPOD_SURFACE

// HIP declares this one with a pointer.
template <typename T>
__TRIPOD_DEVICE void surfCubemapLayeredwrite(T* value, hipSurfaceObject_t surface, int x, int y,
                                             int face, int layer) {
  surfCubemapLayeredwrite(*value, surface, x, y, face, layer);
}

#endif  // TRIPOD_HIP_DETAIL_SURFACES_H_
