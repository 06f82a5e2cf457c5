// A strict test double of ROCR, and the ways in which tests steer and watch it. Whatever breaks a
// rule of HSA's fails the running test. It runs no machine code: a kernel is a function on the
// host.

#ifndef TRIPOD_RUNTIME_BACKENDS_AMD_TESTS_DOUBLE_H_
#define TRIPOD_RUNTIME_BACKENDS_AMD_TESTS_DOUBLE_H_

#include <hsa/hsa.h>
#include <hsa/hsa_ext_amd.h>

#include <cstring>
#include <functional>
#include <set>
#include <string>
#include <vector>

#pragma GCC visibility push(default)
namespace tripod::hsa_double {

// In the order of HIP's devices. The first two are peers, in one XGMI hive. The fourth is for a
// fault that lasts. ROCR has SVM unless HSA_USE_SVM is 0.
inline constexpr const char* kGpus[] = {"gfx942:sramecc+:xnack-",
                                        "gfx90a:sramecc+:xnack+",
                                        "gfx1100",
                                        "gfx1201",
                                        "gfx950:sramecc+:xnack-",
                                        "gfx1150",
                                        "gfx1151",
                                        "gfx1200"};
inline constexpr int kGpuWithSmallBar = 4;
inline constexpr int kGpuWithoutAtomics = 6;  // On its link to the host.
inline constexpr int kHost = -1;              // In place of a GPU.
inline constexpr uint32_t kComputeUnits = 8;
inline constexpr uint32_t kPackets = 64;  // In a queue.
inline constexpr uint64_t kTicksPerSecond = 100'000'000;
inline constexpr uint64_t kTicksPerKernel = kTicksPerSecond / 1000;

struct Dispatch {
  template <typename T>
  [[nodiscard]] T Argument(size_t offset) const {
    T value;
    std::memcpy(static_cast<void*>(&value), &arguments.at(offset + sizeof(T) - 1) - (sizeof(T) - 1),
                sizeof(T));
    return value;
  }
  // Where the host finds memory that this kernel must be able to reach.
  template <typename T>
  T* Reach(T* pointer, size_t count = 1) const {
    return static_cast<T*>(ReachBytes(pointer, count * sizeof(T)));
  }
  void* ReachBytes(const void* pointer, size_t bytes) const;

  std::string kernel;
  int gpu;
  hsa_queue_t* queue;
  hsa_amd_queue_priority_t priority;
  hsa_kernel_dispatch_packet_t packet;
  std::string arguments;
};

// Whatever it returns but success stops the queue with that error.
using Body = std::function<hsa_status_t(const Dispatch&)>;
void DefineKernel(const std::string& name, Body body);

// What has run since the last call. A copy by a DMA engine has the name "engine", and a migration
// the name "prefetch" and the place to which it leads.
std::vector<Dispatch> TakeDispatches();

enum PoolIndex : uint8_t { kCoarse, kArguments, kFine, kExtended, kGroup };
struct Placement {
  bool operator==(const Placement&) const = default;

  int gpu;
  PoolIndex pool;
};
Placement PlacementOf(const void* pointer);
// Those that have it mapped.
std::set<int> UsersOf(const void* pointer);

// The attributes that managed memory has been given since the last call, with their values.
std::vector<std::pair<uint64_t, uint64_t>> TakeAdvice();
uint64_t HandleOf(int gpu);

// While paused, queues take packets and run none.
void Pause(bool paused);

// Has a call of the function `name` fail, after `spared` more.
void FailOnce(const std::string& name, hsa_status_t status, int spared = 0);
// Whether that has happened. If not, it no longer will.
bool HasFailed();

void RaiseMemoryFault(int gpu, uint64_t address);

struct Census {
  size_t allocations;
  size_t signals;
  size_t queues;
  size_t executables;
  size_t barriers;  // So far.
};
Census Count();

}  // namespace tripod::hsa_double
#pragma GCC visibility pop

#endif  // TRIPOD_RUNTIME_BACKENDS_AMD_TESTS_DOUBLE_H_
