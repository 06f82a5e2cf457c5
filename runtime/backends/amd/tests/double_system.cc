// The double's agents and pools, and its controls.

#include <cstdlib>
#include <format>

#include "runtime/backends/amd/tests/double_state.h"

namespace tripod::hsa_double {
namespace {

constexpr size_t kMemoryBytes = size_t{1} << 30;

struct Failure {
  std::string name;
  hsa_status_t status = HSA_STATUS_SUCCESS;
  int spared = 0;
};
Failure failure;
bool started = false;
std::vector<std::pair<hsa_amd_system_event_callback_t, void*>> handlers;

template <typename T>
hsa_status_t Give(void* to, T value) {
  std::memcpy(to, &value, sizeof(value));
  return HSA_STATUS_SUCCESS;
}

hsa_status_t GiveText(void* to, const std::string& text) {
  std::memcpy(to, text.c_str(), text.size() + 1);
  return HSA_STATUS_SUCCESS;
}

std::string IsaOf(uint64_t agent) {
  return std::string("amdgcn-amd-amdhsa--") + kGpus[agent - kFirstGpu];
}

hsa_status_t Unknown(int attribute) {
  ADD_FAILURE() << "the attribute " << attribute << " is not known here";
  return HSA_STATUS_ERROR_INVALID_ARGUMENT;
}

// Each has the type that its header gives.
hsa_status_t DescribeGpu(uint64_t gpu, int attribute, void* value) {
  const bool rdna = IsaOf(gpu).contains("gfx1");
  const std::map<int, uint32_t> words = {
      {HSA_AGENT_INFO_QUEUE_MAX_SIZE, kPackets},
      {HSA_AMD_AGENT_INFO_BDFID, gpu << 8 | 3 << 3},
      {HSA_AMD_AGENT_INFO_COMPUTE_UNIT_COUNT, kComputeUnits},
      {HSA_AMD_AGENT_INFO_COOPERATIVE_COMPUTE_UNIT_COUNT, kComputeUnits - 2},
      {HSA_AMD_AGENT_INFO_DOMAIN, 0},
      {HSA_AMD_AGENT_INFO_MAX_CLOCK_FREQUENCY, 2100},
      {HSA_AMD_AGENT_INFO_MAX_WAVES_PER_CU, 32},
      {HSA_AMD_AGENT_INFO_MEMORY_MAX_FREQUENCY, 1300},
      {HSA_AMD_AGENT_INFO_MEMORY_WIDTH, 8192},
      {HSA_AMD_AGENT_INFO_NUM_SIMDS_PER_CU, rdna ? 2 : 4}};
  if (words.contains(attribute)) return Give(value, words.at(attribute));
  switch (attribute) {
    case HSA_AGENT_INFO_ISA:
      return Give(value, hsa_isa_t{gpu});
    case HSA_AGENT_INFO_CACHE_SIZE:
      return Give(value, std::array<uint32_t, 4>{32 << 10, 4 << 20});
    case HSA_AMD_AGENT_INFO_COOPERATIVE_QUEUES:
      return Give(value, true);
    case HSA_AMD_AGENT_INFO_MEMORY_AVAIL:
      return Give(value, uint64_t{kMemoryBytes / 2});
    case HSA_AMD_AGENT_INFO_NEAREST_CPU:
      return Give(value, hsa_agent_t{kCpu});
    case HSA_AMD_AGENT_INFO_PRODUCT_NAME:
      return GiveText(value, "Test double");
    case HSA_AMD_AGENT_INFO_TIMESTAMP_FREQUENCY:
      return Give(value, kTicksPerSecond);
    case HSA_AMD_AGENT_INFO_UUID:
      return GiveText(value, std::format("GPU-{:016x}", gpu));
    default:
      return Unknown(attribute);
  }
}

}  // namespace

State& TheState() {
  static State& state = *new State;
  return state;
}

Call::Call(const char* name) {
  EXPECT_TRUE(started) << name << " came before hsa_init";
  if (failure.name == name && failure.spared-- == 0) status = std::exchange(failure, {}).status;
}

bool HasSvm() {
  const char* setting = std::getenv("HSA_USE_SVM");
  return !setting || std::string_view(setting) != "0";
}

bool CanReach(uint64_t agent, uint64_t owner) {
  if (agent == owner || owner == kCpu) return true;
  return agent == kCpu ? owner != HandleOf(kGpuWithSmallBar)
                       : agent + owner == HandleOf(0) + HandleOf(1);
}

uint32_t SharedBytesOf(uint64_t gpu) { return (IsaOf(gpu).contains("gfx950") ? 160 : 64) << 10; }

uint64_t HandleOf(int gpu) { return kFirstGpu + gpu; }

void FailOnce(const std::string& name, hsa_status_t status, int spared) {
  const std::scoped_lock lock(TheState().mutex);
  failure = {name, status, spared};
}

bool HasFailed() {
  const std::scoped_lock lock(TheState().mutex);
  return std::exchange(failure, {}).name.empty();
}

void DefineKernel(const std::string& name, Body body) {
  const std::scoped_lock lock(TheState().mutex);
  TheState().bodies[name] = std::move(body);
}

std::vector<Dispatch> TakeDispatches() {
  const std::scoped_lock lock(TheState().mutex);
  return std::exchange(TheState().dispatches, {});
}

void Pause(bool paused) {
  const std::scoped_lock lock(TheState().mutex);
  TheState().paused = paused;
  TheState().changed.notify_all();
}

Census Count() {
  const std::scoped_lock lock(TheState().mutex);
  return TheState().census;
}

void RaiseMemoryFault(int gpu, uint64_t address) {
  const hsa_amd_event_t event = {
      .event_type = HSA_AMD_GPU_MEMORY_FAULT_EVENT,
      .memory_fault = {.agent = {kFirstGpu + gpu}, .virtual_address = address}};
  int claims = 0;
  for (const auto& [handler, data] : handlers)
    claims += handler(&event, data) == HSA_STATUS_SUCCESS ? 1 : 0;
  EXPECT_EQ(claims, 1) << "unless it is claimed, ROCR ends the process";
}

TRIPOD_HSA hsa_status_t hsa_init() {
  started = true;
  return Call(__func__).status;
}

TRIPOD_HSA hsa_status_t hsa_status_string(hsa_status_t /*status*/, const char** status_string) {
  *status_string = "the double says no";
  return HSA_STATUS_SUCCESS;
}

TRIPOD_HSA hsa_status_t hsa_system_get_info(hsa_system_info_t attribute, void* value) {
  if (attribute == HSA_AMD_SYSTEM_INFO_SVM_SUPPORTED) return Give(value, HasSvm());
  return attribute == HSA_SYSTEM_INFO_TIMESTAMP_FREQUENCY ? Give(value, kTicksPerSecond)
                                                          : Unknown(attribute);
}

TRIPOD_HSA hsa_status_t
hsa_amd_register_system_event_handler(hsa_amd_system_event_callback_t callback, void* data) {
  handlers.emplace_back(callback, data);
  return HSA_STATUS_SUCCESS;
}

TRIPOD_HSA hsa_status_t hsa_iterate_agents(hsa_status_t (*callback)(hsa_agent_t, void*),
                                           void* data) {
  for (uint64_t agent = kCpu; agent < kFirstGpu + std::size(kGpus); ++agent)
    callback({agent}, data);
  return Call(__func__).status;
}

TRIPOD_HSA hsa_status_t hsa_agent_get_info(hsa_agent_t agent, hsa_agent_info_t attribute,
                                           void* value) {
  if (attribute == HSA_AGENT_INFO_DEVICE)
    return Give(value, agent.handle == kCpu ? HSA_DEVICE_TYPE_CPU : HSA_DEVICE_TYPE_GPU);
  return agent.handle == kCpu ? Unknown(attribute) : DescribeGpu(agent.handle, attribute, value);
}

TRIPOD_HSA hsa_status_t hsa_isa_get_info_alt(hsa_isa_t isa, hsa_isa_info_t attribute, void* value) {
  if (attribute == HSA_ISA_INFO_NAME_LENGTH)
    return Give<uint32_t>(value, IsaOf(isa.handle).size() + 1);
  return attribute == HSA_ISA_INFO_NAME ? GiveText(value, IsaOf(isa.handle)) : Unknown(attribute);
}

// A GPU shows its fine-grained pool only in a hive, and gfx12 has none of extended scope.
TRIPOD_HSA hsa_status_t hsa_amd_agent_iterate_memory_pools(
    hsa_agent_t agent, hsa_status_t (*callback)(hsa_amd_memory_pool_t, void*), void* data) {
  std::vector pools = {agent.handle == kCpu ? kArguments : kGroup, kCoarse};
  if (agent.handle <= HandleOf(1)) pools.push_back(kFine);
  if (agent.handle != kCpu && !IsaOf(agent.handle).contains("gfx12")) pools.push_back(kExtended);
  for (const PoolIndex index : pools) callback({(agent.handle * 16) + index}, data);
  return HSA_STATUS_SUCCESS;
}

TRIPOD_HSA hsa_status_t hsa_amd_memory_pool_get_info(hsa_amd_memory_pool_t memory_pool,
                                                     hsa_amd_memory_pool_info_t attribute,
                                                     void* value) {
  constexpr std::array<uint32_t, 4> kFlags = {
      HSA_AMD_MEMORY_POOL_GLOBAL_FLAG_COARSE_GRAINED,
      HSA_AMD_MEMORY_POOL_GLOBAL_FLAG_FINE_GRAINED | HSA_AMD_MEMORY_POOL_GLOBAL_FLAG_KERNARG_INIT,
      HSA_AMD_MEMORY_POOL_GLOBAL_FLAG_FINE_GRAINED,
      HSA_AMD_MEMORY_POOL_GLOBAL_FLAG_EXTENDED_SCOPE_FINE_GRAINED};
  const uint64_t index = memory_pool.handle % 16;
  switch (attribute) {
    case HSA_AMD_MEMORY_POOL_INFO_SEGMENT:
      return Give(value, index == kGroup ? HSA_AMD_SEGMENT_GROUP : HSA_AMD_SEGMENT_GLOBAL);
    case HSA_AMD_MEMORY_POOL_INFO_GLOBAL_FLAGS:
      return Give(value, kFlags.at(index));
    case HSA_AMD_MEMORY_POOL_INFO_SIZE:
      return Give(value,
                  index == kGroup ? size_t{SharedBytesOf(memory_pool.handle / 16)} : kMemoryBytes);
    case HSA_AMD_MEMORY_POOL_INFO_RUNTIME_ALLOC_GRANULE:
      return Give(value, size_t{4096});
    default:
      return Unknown(attribute);
  }
}

TRIPOD_HSA hsa_status_t
hsa_amd_agent_memory_pool_get_info(hsa_agent_t agent, hsa_amd_memory_pool_t memory_pool,
                                   hsa_amd_agent_memory_pool_info_t attribute, void* value) {
  if (attribute == HSA_AMD_AGENT_MEMORY_POOL_INFO_NUM_LINK_HOPS) return Give<uint32_t>(value, 1);
  if (attribute == HSA_AMD_AGENT_MEMORY_POOL_INFO_LINK_INFO) {
    const bool atomics = agent.handle != HandleOf(kGpuWithoutAtomics);
    return Give(value, hsa_amd_memory_pool_link_info_t{.atomic_support_32bit = atomics,
                                                       .atomic_support_64bit = atomics,
                                                       .link_type = HSA_AMD_LINK_INFO_TYPE_PCIE});
  }
  if (attribute != HSA_AMD_AGENT_MEMORY_POOL_INFO_ACCESS) return Unknown(attribute);
  return Give(value, CanReach(agent.handle, memory_pool.handle / 16)
                         ? HSA_AMD_MEMORY_POOL_ACCESS_DISALLOWED_BY_DEFAULT
                         : HSA_AMD_MEMORY_POOL_ACCESS_NEVER_ALLOWED);
}

}  // namespace tripod::hsa_double
