// Finds the GPUs, and asks ROCR about them.

#include "runtime/backends/amd/agent.h"

#include <algorithm>
#include <climits>
#include <cstring>

namespace tripod::amd {
namespace {

template <typename Handle>
hsa_status_t Collect(Handle each, void* all) {
  static_cast<std::vector<Handle>*>(all)->push_back(each);
  return HSA_STATUS_SUCCESS;
}

// Asks about one agent, and keeps the first error.
class Inquiry {
 public:
  explicit Inquiry(hsa_agent_t agent) : agent_(agent) {}

  template <typename T = uint32_t>
  T Get(int attribute) {
    T value = {};
    Note(Hsa().hsa_agent_get_info(agent_, static_cast<hsa_agent_info_t>(attribute), &value));
    return value;
  }
  int Number(int attribute) { return static_cast<int>(Get(attribute)); }

  template <typename T>
  T Get(hsa_amd_memory_pool_t pool, hsa_amd_memory_pool_info_t attribute) {
    T value = {};
    Note(Hsa().hsa_amd_memory_pool_get_info(pool, attribute, &value));
    return value;
  }

  std::string Isa() {
    const auto isa = Get<hsa_isa_t>(HSA_AGENT_INFO_ISA);
    uint32_t length = 0;
    Note(Hsa().hsa_isa_get_info_alt(isa, HSA_ISA_INFO_NAME_LENGTH, &length));
    std::string name(length + 1, '\0');
    if (status_) Note(Hsa().hsa_isa_get_info_alt(isa, HSA_ISA_INFO_NAME, name.data()));
    return name.substr(0, name.find('\0'));
  }

  // The pool of `owner` in `segment`. If that is global, it has `flags` and as few others as any.
  hsa_amd_memory_pool_t FindPool(hsa_agent_t owner, hsa_amd_segment_t segment, uint32_t flags = 0) {
    std::vector<hsa_amd_memory_pool_t> pools;
    Note(Hsa().hsa_amd_agent_iterate_memory_pools(owner, Collect, &pools));
    hsa_amd_memory_pool_t best = {};
    for (const hsa_amd_memory_pool_t pool : pools) {
      if (Get<hsa_amd_segment_t>(pool, HSA_AMD_MEMORY_POOL_INFO_SEGMENT) != segment) continue;
      if (segment != HSA_AMD_SEGMENT_GLOBAL) return pool;
      const auto has = Get<uint32_t>(pool, HSA_AMD_MEMORY_POOL_INFO_GLOBAL_FLAGS);
      if (has == flags) return pool;
      if ((has & flags) == flags) best = pool;
    }
    if (best.handle == 0) Note(static_cast<hsa_status_t>(HSA_STATUS_ERROR_INVALID_MEMORY_POOL));
    return best;
  }

  bool Reaches(hsa_agent_t other, hsa_amd_memory_pool_t pool) {
    hsa_amd_memory_pool_access_t access = HSA_AMD_MEMORY_POOL_ACCESS_NEVER_ALLOWED;
    Note(Hsa().hsa_amd_agent_memory_pool_get_info(other, pool,
                                                  HSA_AMD_AGENT_MEMORY_POOL_INFO_ACCESS, &access));
    return access != HSA_AMD_MEMORY_POOL_ACCESS_NEVER_ALLOWED;
  }

  [[nodiscard]] const Status& status() const { return status_; }

 private:
  void Note(hsa_status_t result) {
    if (status_) status_ = Check(result, "describing a GPU");
  }

  hsa_agent_t agent_;
  Status status_;
};

backend::DeviceInfo Describe(Inquiry& ask, const Agent& agent) {
  constexpr uint32_t kMostBlocks = 65535;
  const AmdProcessor& processor = *agent.target.processor;
  const int paired = kSimds / std::clamp(ask.Get(HSA_AMD_AGENT_INFO_NUM_SIMDS_PER_CU), 1U, kSimds);
  const int lanes = static_cast<int>(processor.wave_size());
  const auto shared_bytes = static_cast<int>(ask.Get<size_t>(
      ask.FindPool(agent.handle, HSA_AMD_SEGMENT_GROUP), HSA_AMD_MEMORY_POOL_INFO_SIZE));
  const int address = ask.Number(HSA_AMD_AGENT_INFO_BDFID);
  const auto name = ask.Get<std::array<char, 65>>(HSA_AMD_AGENT_INFO_PRODUCT_NAME);
  backend::DeviceInfo info = {
      .backend = "amd",
      .name = name[0] != '\0' ? name.data() : "AMD " + std::string(processor.name),
      .target = agent.target,
      .memory_bytes = ask.Get<size_t>(agent.pool(Pool::kDevice), HSA_AMD_MEMORY_POOL_INFO_SIZE),
      .constant_bytes = INT_MAX,
      .l2_bytes = ask.Get<std::array<int, 4>>(HSA_AGENT_INFO_CACHE_SIZE)[1],
      .memory_clock_khz = ask.Number(HSA_AMD_AGENT_INFO_MEMORY_MAX_FREQUENCY) * 1000,
      .memory_bus_bits = ask.Number(HSA_AMD_AGENT_INFO_MEMORY_WIDTH),
      .compute_units = ask.Number(HSA_AMD_AGENT_INFO_COMPUTE_UNIT_COUNT) / paired,
      .clock_khz = ask.Number(HSA_AMD_AGENT_INFO_MAX_CLOCK_FREQUENCY) * 1000,
      .wall_clock_khz =
          static_cast<int>(ask.Get<uint64_t>(HSA_AMD_AGENT_INFO_TIMESTAMP_FREQUENCY) / 1000),
      .warp_size = lanes,
      .threads_per_unit = ask.Number(HSA_AMD_AGENT_INFO_MAX_WAVES_PER_CU) * paired * lanes,
      .blocks_per_unit = ask.Number(HSA_AMD_AGENT_INFO_MAX_WAVES_PER_CU) * paired,
      .registers_per_block = static_cast<int>(processor.vector_registers * kSimds) * lanes,
      .shared_bytes_per_block = shared_bytes,
      .shared_bytes_per_unit = shared_bytes * paired,
      .max_block = {kMaxBlockThreads, kMaxBlockThreads, kMaxBlockThreads},
      .max_grid = {INT_MAX, kMostBlocks, kMostBlocks},
      .pci_domain = ask.Number(HSA_AMD_AGENT_INFO_DOMAIN),
      .pci_bus = address >> 8 & 255,
      .pci_device = address >> 3 & 31,
      .least_priority = 1,
      .greatest_priority = -1,
      .stages_pageable_copies = true};
  info.native_calls = backend::NativeCalls::kThroughHip;
  // It is GPU- and 16 digits.
  std::copy_n(&ask.Get<std::array<char, 24>>(HSA_AMD_AGENT_INFO_UUID)[4], info.uuid.size(),
              info.uuid.begin());
  return info;
}

Result<Agent> Open(hsa_agent_t handle, const std::vector<hsa_agent_t>& gpus) {
  Inquiry ask(handle);
  const std::string isa = ask.Isa();
  const auto target = AmdTarget::Parse(isa);
  if (!ask.status()) return Propagate(ask.status());
  if (!target) return Fail(Code::kNotSupported, "Tripod does not know the processor {}", isa);
  Agent agent = {.handle = handle,
                 .cpu = ask.Get<hsa_agent_t>(HSA_AMD_AGENT_INFO_NEAREST_CPU),
                 .target = *target,
                 .all_gpus = gpus};
  agent.pools = {
      ask.FindPool(handle, HSA_AMD_SEGMENT_GLOBAL, HSA_AMD_MEMORY_POOL_GLOBAL_FLAG_COARSE_GRAINED),
      ask.FindPool(agent.cpu, HSA_AMD_SEGMENT_GLOBAL, HSA_AMD_MEMORY_POOL_GLOBAL_FLAG_FINE_GRAINED),
      ask.FindPool(agent.cpu, HSA_AMD_SEGMENT_GLOBAL,
                   HSA_AMD_MEMORY_POOL_GLOBAL_FLAG_KERNARG_INIT)};
  if (!ask.status()) return Propagate(ask.status());
  agent.info = Describe(ask, agent);
  agent.page_bytes =
      ask.Get<size_t>(agent.pool(Pool::kDevice), HSA_AMD_MEMORY_POOL_INFO_RUNTIME_ALLOC_GRANULE);
  for (const hsa_agent_t gpu : gpus) {
    if (gpu == handle || ask.Reaches(gpu, agent.pool(Pool::kDevice))) agent.peers.push_back(gpu);
  }
  agent.waves_per_simd = agent.info.blocks_per_unit / kSimds;
  agent.most_packets = ask.Get(HSA_AGENT_INFO_QUEUE_MAX_SIZE);
  agent.cooperative_units = ask.Get(HSA_AMD_AGENT_INFO_COOPERATIVE_COMPUTE_UNIT_COUNT) *
                            ask.Get(HSA_AMD_AGENT_INFO_NUM_SIMDS_PER_CU) / kSimds;
  agent.has_cooperative_queue = ask.Get<bool>(HSA_AMD_AGENT_INFO_COOPERATIVE_QUEUES);
  return ask.status().transform([&] { return agent; });
}

}  // namespace

Result<OwnedMemory> Agent::Allocate(size_t bytes, Pool which) const {
  void* pointer = nullptr;
  const Status allocated =
      Check(Hsa().hsa_amd_memory_pool_allocate(pool(which), bytes, 0, &pointer), "allocating");
  if (!allocated) return Propagate(allocated);
  OwnedMemory memory(pointer);
  const std::vector<hsa_agent_t>& users = which == Pool::kDevice ? peers : all_gpus;
  if (which == Pool::kDevice && users.size() == 1) return memory;
  return Check(Hsa().hsa_amd_agents_allow_access(users.size(), users.data(), nullptr, pointer),
               "mapping memory for the GPUs")
      .transform([&] { return std::move(memory); });
}

Result<OwnedMemory> Agent::AllocateZeros(size_t bytes, Pool which) const {
  const size_t words = (bytes + sizeof(uint32_t) - 1) / sizeof(uint32_t);
  Result<OwnedMemory> memory = Allocate(words * sizeof(uint32_t), which);
  if (!memory) return memory;
  if (which != Pool::kDevice) {
    std::memset(memory->get(), 0, bytes);
    return memory;
  }
  return Check(Hsa().hsa_amd_memory_fill(memory->get(), 0, words), "clearing memory")
      .transform([&] { return *std::move(memory); });
}

// One GPU that is unknown, such as an old one that only drives a display, does not hide the others.
Result<std::vector<Agent>> FindAgents() {
  std::vector<hsa_agent_t> gpus;
  const Status listed = Check(Hsa().hsa_iterate_agents(Collect, &gpus), "listing GPUs");
  if (!listed) return Propagate(listed);
  std::erase_if(gpus, [](hsa_agent_t each) {
    return Inquiry(each).Get<hsa_device_type_t>(HSA_AGENT_INFO_DEVICE) != HSA_DEVICE_TYPE_GPU;
  });
  std::vector<Agent> agents;
  Error why = {Code::kNoDevice, "ROCR finds no AMD GPU"};
  for (const hsa_agent_t gpu : gpus) {
    Result<Agent> agent = Open(gpu, gpus);
    if (!agent && agent.error().code != Code::kNotSupported) return Propagate(agent);
    if (agent) {
      agents.push_back(*std::move(agent));
    } else {
      why = agent.error();
    }
  }
  if (agents.empty()) return std::unexpected(why);
  return agents;
}

}  // namespace tripod::amd
