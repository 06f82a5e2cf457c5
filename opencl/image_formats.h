// The formats of images.

#ifndef TRIPOD_OPENCL_IMAGE_FORMATS_H_
#define TRIPOD_OPENCL_IMAGE_FORMATS_H_

#include <vector>

#include "device_lib/opencl/abi.h"
#include "opencl/object.h"

namespace tripod::opencl {

std::vector<cl_image_format> SupportedFormats();

// All of a descriptor that follows from the format.
Outcome<ImageDescriptor> DescribeFormat(const cl_image_format* format);

// A texel of the colour, which is four floats or, for a format of plain integers, four of those.
std::vector<std::byte> TexelOf(const cl_image_format& format, const void* colour);

}  // namespace tripod::opencl

#endif  // TRIPOD_OPENCL_IMAGE_FORMATS_H_
