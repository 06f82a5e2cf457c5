// The one platform, and which devices it has: those of every back end, unless TRIPOD_BACKENDS
// chooses.

#include <cstdio>

#include "opencl/device.h"
#include "runtime/backends/backends.h"
#include "support/environment.h"

namespace tripod::opencl {
namespace {

void Report(const std::string& message) {
  if (Setting("TRIPOD_LOG") != "none") std::fprintf(stderr, "tripod: %s\n", message.c_str());
}

struct Hardware {
  Hardware() {
    auto opened =
        Platform::Open(Backends(), Setting("TRIPOD_BACKENDS"), {}, /*cpu_beside_gpus=*/true);
    if (!opened) {
      Report(opened.error().message);
      return;
    }
    platform = *std::move(opened);
    for (const std::string& warning : platform->warnings()) Report("warning: " + warning);
    for (int i = 0; i < platform->device_count(); ++i)
      devices.push_back({.core = *platform->GetDevice(i)});
  }

  std::unique_ptr<Platform> platform;
  std::vector<Device> devices;
};

// Writes as many as there is room for.
template <typename T>
cl_int Enumerate(std::span<const T> all, cl_uint room, T* list, cl_uint* count) {
  if (list ? room == 0 : !count) return CL_INVALID_VALUE;
  if (list) std::ranges::copy(all | std::views::take(room), list);
  if (count) *count = all.size();
  return CL_SUCCESS;
}

}  // namespace

cl_int CodeOf(const Status& status) {
  if (status) return CL_SUCCESS;
  if (status.error().code == Code::kOutOfMemory) return CL_MEM_OBJECT_ALLOCATION_FAILURE;
  Report(status.error().message);
  return CL_OUT_OF_RESOURCES;
}

Device* Device::Find(cl_device_id handle) {
  std::vector<Device>& devices = Lasting<Hardware>().devices;
  const auto found =
      std::ranges::find(devices, handle, [](Device& each) -> cl_device_id { return &each; });
  return found == devices.end() ? nullptr : &*found;
}

cl_platform_id ThePlatform() { return &Lasting<_cl_platform_id>(); }
Platform& Core() { return *Lasting<Hardware>().platform; }

Outcome<std::vector<cl_device_id>> DevicesOfType(cl_device_type type) {
  if (type == 0 || (type >= 2 * CL_DEVICE_TYPE_CUSTOM && type != CL_DEVICE_TYPE_ALL))
    return Refusal(CL_INVALID_DEVICE_TYPE);
  std::vector<cl_device_id> found;
  cl_device_type is_default = CL_DEVICE_TYPE_DEFAULT;
  for (Device& device : Lasting<Hardware>().devices) {
    if (type & (device.type() | std::exchange(is_default, 0))) found.push_back(&device);
  }
  if (found.empty()) return Refusal(CL_DEVICE_NOT_FOUND);
  return found;
}

std::vector<cl_name_version> Versioned(std::span<const char* const> names, cl_version version) {
  std::vector<cl_name_version> list;
  for (const std::string_view name : names)
    name.copy(list.emplace_back(version).name, CL_NAME_VERSION_MAX_NAME_SIZE - 1);
  return list;
}

extern "C" {

cl_int clGetPlatformIDs(cl_uint room, cl_platform_id* platforms, cl_uint* count) {
  return Enumerate<cl_platform_id>(std::array{ThePlatform()}, room, platforms, count);
}

cl_int clGetPlatformInfo(cl_platform_id platform, cl_platform_info name, size_t room, void* value,
                         size_t* size) {
  if (platform && platform != ThePlatform()) return CL_INVALID_PLATFORM;
  const Answer answer = {room, value, size};
  switch (name) {
    case CL_PLATFORM_PROFILE:
      return answer.Text("FULL_PROFILE");
    case CL_PLATFORM_VERSION:
      return answer.Text("OpenCL 3.0 Tripod");
    case CL_PLATFORM_NUMERIC_VERSION:
      return answer.As<cl_version>(CL_MAKE_VERSION(3, 0, 0));
    case CL_PLATFORM_NAME:
    case CL_PLATFORM_VENDOR:
    case CL_PLATFORM_ICD_SUFFIX_KHR:
      return answer.Text("Tripod");
    case CL_PLATFORM_EXTENSIONS:
      return answer.Text("cl_khr_icd");
    case CL_PLATFORM_EXTENSIONS_WITH_VERSION:
      return answer.List(Versioned(std::array{"cl_khr_icd"}, CL_MAKE_VERSION(1, 0, 0)));
    case CL_PLATFORM_HOST_TIMER_RESOLUTION:
      return answer.As<cl_ulong>(0);
    default:
      return CL_INVALID_VALUE;
  }
}

cl_int clGetDeviceIDs(cl_platform_id platform, cl_device_type type, cl_uint room,
                      cl_device_id* devices, cl_uint* count) {
  if (platform && platform != ThePlatform()) return CL_INVALID_PLATFORM;
  const auto found = DevicesOfType(type);
  const cl_int listed =
      Enumerate<cl_device_id>(found.value_or(std::vector<cl_device_id>()), room, devices, count);
  return listed != CL_SUCCESS ? listed : found.error_or(CL_SUCCESS);
}

cl_int clRetainDevice(cl_device_id device) {
  return Device::Find(device) ? CL_SUCCESS : CL_INVALID_DEVICE;
}
cl_int clReleaseDevice(cl_device_id device) { return clRetainDevice(device); }

// No kind of partition is supported.
cl_int clCreateSubDevices(cl_device_id device, const cl_device_partition_property* /*properties*/,
                          cl_uint /*room*/, cl_device_id* /*parts*/, cl_uint* /*count*/) {
  return Device::Find(device) ? CL_INVALID_VALUE : CL_INVALID_DEVICE;
}

// A hint, which is not taken.
cl_int clUnloadCompiler() { return CL_SUCCESS; }
cl_int clUnloadPlatformCompiler(cl_platform_id platform) {
  return platform == ThePlatform() ? CL_SUCCESS : CL_INVALID_PLATFORM;
}

}  // extern "C"
}  // namespace tripod::opencl
