// What the parts of the double share. One lock guards it all.

#ifndef TRIPOD_RUNTIME_BACKENDS_AMD_TESTS_DOUBLE_STATE_H_
#define TRIPOD_RUNTIME_BACKENDS_AMD_TESTS_DOUBLE_STATE_H_

#include <gtest/gtest.h>

#include <condition_variable>
#include <map>
#include <mutex>
#include <set>

#include "runtime/backends/amd/tests/double.h"

namespace tripod::hsa_double {

// Agents' handles. A pool's is 16 times its agent's, plus its index.
inline constexpr uint64_t kCpu = 1;
inline constexpr uint64_t kFirstGpu = 2;
static_assert(kFirstGpu + kHost == kCpu);

// Unless it is a user, the host cannot touch a GPU's memory, whose bytes are kept elsewhere.
struct Region {
  size_t bytes = 0;
  uint64_t pool = 0;
  char* contents = nullptr;
  std::set<uint64_t> users;
  hsa_amd_pointer_type_t type = HSA_EXT_POINTER_TYPE_HSA;  // It is unknown for SVM.
  bool migrates = false;
  bool is_executable = false;
};

struct Code {
  std::string name;
  uint64_t agent = 0;
  uint32_t shared_bytes = 0;
  uint32_t private_bytes = 0;
  uint32_t argument_bytes = 0;
};

struct State {
  std::recursive_mutex mutex;
  std::condition_variable_any changed;
  std::map<const char*, Region> regions;
  std::map<uint64_t, Code> kernels;  // By descriptor.
  std::map<std::string, Body> bodies;
  std::vector<Dispatch> dispatches;
  std::vector<std::pair<uint64_t, uint64_t>> advice;
  uint64_t host_writes = 0;  // To the GPUs' memory, past their caches.
  Census census = {};
  bool paused = false;
  uint64_t clock = 1;
};

State& TheState();

// Every entry point makes one. It takes the lock, and holds the status that the test has asked for.
class Call {
 public:
  explicit Call(const char* name);

  std::unique_lock<std::recursive_mutex> lock{TheState().mutex};
  hsa_status_t status = HSA_STATUS_SUCCESS;
};

bool HasSvm();
// Whether `agent` can be let use the memory of `owner`.
bool CanReach(uint64_t agent, uint64_t owner);
uint32_t SharedBytesOf(uint64_t gpu);

char* AddRegion(size_t bytes, uint64_t pool);
void RemoveRegion(const void* start);
// Null if the bytes are not all in one region.
std::pair<const char* const, Region>* FindRegion(const void* pointer, size_t bytes);
// Fails the test, and gives scratch memory, if the agent has no right to them.
char* Reach(uint64_t agent, const void* pointer, size_t bytes);

}  // namespace tripod::hsa_double

// The double's definitions of HSA's functions.
#define TRIPOD_HSA extern "C" [[gnu::visibility("default")]]

#endif  // TRIPOD_RUNTIME_BACKENDS_AMD_TESTS_DOUBLE_STATE_H_
