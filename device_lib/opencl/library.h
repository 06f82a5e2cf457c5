// OpenCL C's built-in functions, as templates over HIP's device library. The compiler instantiates
// just the overloads that a program calls: see compiler/opencl/builtins.h.

#ifndef TRIPOD_DEVICE_LIB_OPENCL_LIBRARY_H_
#define TRIPOD_DEVICE_LIB_OPENCL_LIBRARY_H_

#include <hip/detail/rtc/runtime.h>

#pragma clang force_cuda_host_device begin
#pragma clang fp contract(off)
#include "device_lib/opencl/atomics.h"
#include "device_lib/opencl/conversions.h"
#include "device_lib/opencl/geometry.h"
#include "device_lib/opencl/images.h"
#include "device_lib/opencl/integers.h"
#include "device_lib/opencl/math.h"
#include "device_lib/opencl/memory.h"
#include "device_lib/opencl/relations.h"
#include "device_lib/opencl/work_items.h"
#pragma clang force_cuda_host_device end

#endif  // TRIPOD_DEVICE_LIB_OPENCL_LIBRARY_H_
