// What a texture or surface object points to, in its device's memory. Stored images read this
// layout, so it may only grow at its end.

#ifndef TRIPOD_HIP_DETAIL_IMAGE_H_
#define TRIPOD_HIP_DETAIL_IMAGE_H_

#include <stddef.h>

struct __tripod_image {
  char* data;
  size_t row_bytes;
  size_t slice_bytes;  // A slice is a plane, a layer, or a face of a layer.
  int size[3];         // In texels, rows and slices, each at least 1.
  int channels;
  int channel_bytes;
  int kind;             // A hipChannelFormatKind.
  int address_mode[3];  // Each a hipTextureAddressMode.
  int filters;
  int normalized_coordinates;
  int srgb;
  float border[4];
};

#endif  // TRIPOD_HIP_DETAIL_IMAGE_H_
