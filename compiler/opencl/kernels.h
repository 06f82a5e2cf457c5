// Turns OpenCL's kernels into ones that HIP's runtime core can launch.

#ifndef TRIPOD_COMPILER_OPENCL_KERNELS_H_
#define TRIPOD_COMPILER_OPENCL_KERNELS_H_

#include <vector>

#include "compiler/ir/forward.h"
#include "formats/opencl_binary.h"

namespace tripod::opencl {

// From clang's metadata, in the module's order.
std::vector<KernelDescription> DescribeKernels(const llvm::Module& module);

// Gives each kernel the parameters of device_lib/opencl/abi.h after its own, and makes a pointer to
// local memory a 32-bit offset into the dynamic shared memory. The module's pointers are generic.
Status AdaptKernels(llvm::Module& module, const std::vector<KernelDescription>& kernels);

}  // namespace tripod::opencl

#endif  // TRIPOD_COMPILER_OPENCL_KERNELS_H_
