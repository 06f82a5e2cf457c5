// Samplers.

#ifndef TRIPOD_OPENCL_SAMPLER_H_
#define TRIPOD_OPENCL_SAMPLER_H_

#include "opencl/context.h"

namespace tripod::opencl {

class Sampler : public Object<Sampler, _cl_sampler, CL_INVALID_SAMPLER> {
 public:
  // As a kernel gets it.
  [[nodiscard]] uint64_t bits() const;

  std::shared_ptr<Context> context;
  std::vector<cl_sampler_properties> properties;
  cl_ulong normalized = CL_TRUE;
  cl_ulong addressing = CL_ADDRESS_CLAMP;
  cl_ulong filter = CL_FILTER_NEAREST;
};

}  // namespace tripod::opencl

#endif  // TRIPOD_OPENCL_SAMPLER_H_
