// Samplers.

#include "opencl/sampler.h"

#include "device_lib/opencl/abi.h"

namespace tripod::opencl {
namespace {

Outcome<std::shared_ptr<Sampler>> Create(cl_context context, const cl_sampler_properties* list,
                                         bool remembers_list) {
  auto sampler = std::make_shared<Sampler>();
  sampler->context = Context::Find(context);
  if (!sampler->context) return Refusal(CL_INVALID_CONTEXT);
  auto properties = ReadProperties(list);
  if (!properties) return Refusal(properties.error());
  if (remembers_list) sampler->properties = *std::move(properties);
  for (; list && *list != 0; list += 2) {
    switch (list[0]) {
      case CL_SAMPLER_NORMALIZED_COORDS:
        sampler->normalized = list[1];
        break;
      case CL_SAMPLER_ADDRESSING_MODE:
        sampler->addressing = list[1];
        break;
      case CL_SAMPLER_FILTER_MODE:
        sampler->filter = list[1];
        break;
      default:
        return Refusal(CL_INVALID_VALUE);
    }
  }
  if (sampler->normalized > CL_TRUE || sampler->addressing < CL_ADDRESS_NONE ||
      sampler->addressing > CL_ADDRESS_MIRRORED_REPEAT ||
      (sampler->filter != CL_FILTER_NEAREST && sampler->filter != CL_FILTER_LINEAR)) {
    return Refusal(CL_INVALID_VALUE);
  }
  return sampler;
}

}  // namespace

uint64_t Sampler::bits() const {
  return normalized * kNormalized | (addressing - CL_ADDRESS_NONE) * kClampToEdge |
         (filter == CL_FILTER_LINEAR ? kLinear : kNearest);
}

extern "C" {

cl_sampler clCreateSamplerWithProperties(cl_context context,
                                         const cl_sampler_properties* properties, cl_int* error) {
  return Created(Create(context, properties, /*remembers_list=*/true), error);
}

cl_sampler clCreateSampler(cl_context context, cl_bool normalized, cl_addressing_mode addressing,
                           cl_filter_mode filter, cl_int* error) {
  const cl_sampler_properties list[] = {CL_SAMPLER_NORMALIZED_COORDS,
                                        normalized,
                                        CL_SAMPLER_ADDRESSING_MODE,
                                        addressing,
                                        CL_SAMPLER_FILTER_MODE,
                                        filter,
                                        0};
  return Created(Create(context, list, /*remembers_list=*/false), error);
}

cl_int clRetainSampler(cl_sampler sampler) { return Sampler::Retain(sampler); }
cl_int clReleaseSampler(cl_sampler sampler) { return Sampler::Release(sampler); }

cl_int clGetSamplerInfo(cl_sampler handle, cl_sampler_info name, size_t room, void* value,
                        size_t* size) {
  const auto sampler = Sampler::Find(handle);
  if (!sampler) return CL_INVALID_SAMPLER;
  const Answer answer = {room, value, size};
  switch (name) {
    case CL_SAMPLER_REFERENCE_COUNT:
      return answer.As<cl_uint>(sampler->references());
    case CL_SAMPLER_CONTEXT:
      return answer.As<cl_context>(sampler->context.get());
    case CL_SAMPLER_NORMALIZED_COORDS:
      return answer.As<cl_bool>(sampler->normalized);
    case CL_SAMPLER_ADDRESSING_MODE:
      return answer.As<cl_addressing_mode>(sampler->addressing);
    case CL_SAMPLER_FILTER_MODE:
      return answer.As<cl_filter_mode>(sampler->filter);
    case CL_SAMPLER_PROPERTIES:
      return answer.List(sampler->properties);
    default:
      return CL_INVALID_VALUE;
  }
}

}  // extern "C"
}  // namespace tripod::opencl
