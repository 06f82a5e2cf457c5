// hipinfo: lists the devices that a program would see, and says why a back end gives none.

#include <hip/hip_runtime_api.h>

#include <cstdio>
#include <format>
#include <span>
#include <string>
#include <string_view>

#include "runtime/hip/private.h"
#include "support/version.h"

namespace {

template <typename T>
void Print(std::string_view name, const T& value) {
  std::puts(std::format("{:<34}{}", std::format("{}:", name), value).c_str());
}

std::string In(size_t bytes, int shift, const char* unit) {
  return std::format("{:.2f} {}",
                     static_cast<double>(bytes) / static_cast<double>(size_t{1} << shift), unit);
}

void PrintExtents(std::string_view name, std::span<const int, 3> extents) {
  for (size_t i = 0; i < extents.size(); ++i)
    Print(std::format("{}.{}", name, "xyz"[i]), extents[i]);
}

hipError_t PrintDevice(int device) {
  hipDeviceProp_t p;
  size_t free = 0;
  size_t total = 0;
  hipError_t error = hipGetDeviceProperties(&p, device);
  if (error == hipSuccess) error = hipSetDevice(device);
  if (error == hipSuccess) error = hipMemGetInfo(&free, &total);
  if (error != hipSuccess) return error;
  std::printf("%s\n%-34s%d\n", std::string(80, '-').c_str(), "device#", device);
  Print("Name", std::string_view(p.name));
  Print("gcnArchName", std::string_view(p.gcnArchName));
  Print("pciBusID", p.pciBusID);
  Print("pciDeviceID", p.pciDeviceID);
  Print("pciDomainID", p.pciDomainID);
  Print("multiProcessorCount", p.multiProcessorCount);
  Print("maxThreadsPerMultiProcessor", p.maxThreadsPerMultiProcessor);
  Print("clockRate", std::format("{} Mhz", p.clockRate / 1000));
  Print("memoryClockRate", std::format("{} Mhz", p.memoryClockRate / 1000));
  Print("memoryBusWidth", p.memoryBusWidth);
  Print("totalGlobalMem", In(p.totalGlobalMem, 30, "GB"));
  Print("totalConstMem", p.totalConstMem);
  Print("sharedMemPerBlock", In(p.sharedMemPerBlock, 10, "KB"));
  Print("canMapHostMemory", p.canMapHostMemory);
  Print("regsPerBlock", p.regsPerBlock);
  Print("warpSize", p.warpSize);
  Print("l2CacheSize", p.l2CacheSize);
  Print("maxThreadsPerBlock", p.maxThreadsPerBlock);
  PrintExtents("maxThreadsDim", p.maxThreadsDim);
  PrintExtents("maxGridSize", p.maxGridSize);
  Print("major", p.major);
  Print("minor", p.minor);
  Print("concurrentKernels", p.concurrentKernels);
  Print("cooperativeLaunch", p.cooperativeLaunch);
  Print("managedMemory", p.managedMemory);
  Print("isIntegrated", p.integrated);
  Print("memInfo.total", In(total, 30, "GB"));
  Print("memInfo.free", In(free, 30, "GB"));
  return hipSuccess;
}

void PrintBackend(const char* name, size_t devices, const char* absence) {
  Print(std::format("back end {}", name),
        absence ? std::format("absent: {}", absence)
                : std::format("{} device{}", devices, devices == 1 ? "" : "s"));
}

}  // namespace

int main(int argc, char** argv) {
  if (argc > 1) {
    const bool asked = std::string_view(argv[1]) == "-h" || std::string_view(argv[1]) == "--help";
    std::fputs("usage: hipinfo\nLists the back ends and devices.\n", asked ? stdout : stderr);
    return asked ? 0 : 1;
  }
  Print("Tripod version", tripod::kVersion);
  __tripod_probe_backends(PrintBackend);
  int count = 0;
  hipError_t error = hipGetDeviceCount(&count);
  for (int device = 0; error == hipSuccess && device < count; ++device) error = PrintDevice(device);
  if (error != hipSuccess) std::fprintf(stderr, "hipinfo: error: %s\n", hipGetErrorString(error));
  return error == hipSuccess ? 0 : 1;
}
