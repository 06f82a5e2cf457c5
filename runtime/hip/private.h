// What libamdhip64 exports for the other files of its own installation.

#ifndef TRIPOD_RUNTIME_HIP_PRIVATE_H_
#define TRIPOD_RUNTIME_HIP_PRIVATE_H_

#include <cstddef>
#include <cstdint>

struct TripodDeviceTraits {
  // As in backend::DeviceInfo.
  enum NativeCalls : uint8_t { kNone, kOnWorkers, kOnCudaStream, kThroughHip };

  bool runs_lanes_as_vectors;
  NativeCalls native_calls;
};

// As backend::NativeCall. `release` is called once `data` is no longer needed, whatever happens.
struct TripodNativeCall {
  const char* name;
  uint64_t pieces;
  bool (*run)(void* data, void* stream, uint64_t piece);
  void (*release)(void* data);
  void* data;
};

extern "C" {

// For libhipblas. The first describes the current device, and the second takes a hipStream_t, which
// may be capturing. Both return a hipError_t.
int __tripod_device_traits(TripodDeviceTraits* traits);
int __tripod_enqueue_native(void* stream, const TripodNativeCall* call);

// For libamdocl64: OpenCL's cl_icd_dispatch. OpenCL lives in this library, so that a process has
// one runtime core and one pool of workers.
const void* __tripod_opencl_dispatch();

// For hipinfo: opens each back end, even one that a program would pass over, and reports its name
// and either its number of devices or why it has none.
void __tripod_probe_backends(void (*report)(const char* name, size_t devices, const char* absence));

// For libroctx64: adds an event of the calling thread to the trace, if there is one. `phase` is
// that of the trace's format, and `name` may be null.
void __tripod_trace_host(char phase, const char* name, uint64_t id);

}  // extern "C"

#endif  // TRIPOD_RUNTIME_HIP_PRIVATE_H_
