// The types and entry points of libamdhip64. docs/runtime.md describes their behaviour.

#ifndef TRIPOD_HIP_DETAIL_API_H_
#define TRIPOD_HIP_DETAIL_API_H_

#include <hip/detail/device_attributes.h>
#include <hip/detail/device_properties.h>
#include <hip/detail/per_thread.h>
#include <hip/detail/types/graph.h>
#include <hip/detail/types/linking.h>
#include <string.h>

#ifdef __cplusplus
extern "C" {
#endif

#define __TRIPOD_TOPIC(title)
#define __TRIPOD_API(node, state, Result, name, parameters) \
  __attribute__((visibility("default"))) Result name parameters;
#include <hip/detail/functions.def>

#ifndef HIP_API_PER_THREAD_DEFAULT_STREAM
#define __TRIPOD_PER_THREAD(node, name) \
  __attribute__((visibility("default"))) __typeof__(name) name##_spt;
#include <hip/detail/functions/per_thread.def>
#undef __TRIPOD_PER_THREAD
#endif

#ifdef __cplusplus
}
#endif

#endif  // TRIPOD_HIP_DETAIL_API_H_
