// Finds the GPUs, and asks ROCR about them.

#include "runtime/backends/amd/agent.h"

#include <algorithm>
#include <climits>
#include <cstring>
#include <optional>

#include "support/environment.h"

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
  std::optional<hsa_amd_memory_pool_t> FindPool(hsa_agent_t owner, hsa_amd_segment_t segment,
                                                uint32_t flags) {
    std::vector<hsa_amd_memory_pool_t> pools;
    Note(Hsa().hsa_amd_agent_iterate_memory_pools(owner, Collect, &pools));
    std::optional<hsa_amd_memory_pool_t> best;
    for (const hsa_amd_memory_pool_t pool : pools) {
      if (Get<hsa_amd_segment_t>(pool, HSA_AMD_MEMORY_POOL_INFO_SEGMENT) != segment) continue;
      if (segment != HSA_AMD_SEGMENT_GLOBAL) return pool;
      const auto has = Get<uint32_t>(pool, HSA_AMD_MEMORY_POOL_INFO_GLOBAL_FLAGS);
      if (has == flags) return pool;
      if ((has & flags) == flags) best = pool;
    }
    return best;
  }

  // The same, for one that there must be.
  hsa_amd_memory_pool_t GetPool(hsa_agent_t owner, hsa_amd_segment_t segment, uint32_t flags = 0) {
    const auto found = FindPool(owner, segment, flags);
    if (!found) Note(static_cast<hsa_status_t>(HSA_STATUS_ERROR_INVALID_MEMORY_POOL));
    return found.value_or(hsa_amd_memory_pool_t{});
  }

  // The first hop on the way to `pool`.
  hsa_amd_memory_pool_link_info_t LinkTo(hsa_amd_memory_pool_t pool) {
    uint32_t hops = 0;
    Note(Hsa().hsa_amd_agent_memory_pool_get_info(
        agent_, pool, HSA_AMD_AGENT_MEMORY_POOL_INFO_NUM_LINK_HOPS, &hops));
    if (hops == 0) return {.atomic_support_32bit = true, .atomic_support_64bit = true};
    std::vector<hsa_amd_memory_pool_link_info_t> links(hops);
    Note(Hsa().hsa_amd_agent_memory_pool_get_info(
        agent_, pool, HSA_AMD_AGENT_MEMORY_POOL_INFO_LINK_INFO, links.data()));
    return links.front();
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
      ask.GetPool(agent.handle, HSA_AMD_SEGMENT_GROUP), HSA_AMD_MEMORY_POOL_INFO_SIZE));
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

// Finds the peers too. Kernels' arguments start in the host's memory.
void FindPools(Inquiry& ask, Agent& agent) {
  constexpr auto kGlobal = HSA_AMD_SEGMENT_GLOBAL;
  constexpr uint32_t kCoarse = HSA_AMD_MEMORY_POOL_GLOBAL_FLAG_COARSE_GRAINED;
  constexpr uint32_t kFine = HSA_AMD_MEMORY_POOL_GLOBAL_FLAG_FINE_GRAINED;
  const Agent::PoolInfo device = {ask.GetPool(agent.handle, kGlobal, kCoarse)};
  const Agent::PoolInfo host = {ask.GetPool(agent.cpu, kGlobal, kFine), true};
  if (!ask.status()) return;
  for (const hsa_agent_t gpu : agent.all_gpus) {
    if (gpu == agent.handle || ask.Reaches(gpu, device.handle)) agent.peers.push_back(gpu);
  }
  const auto shared_with_peers = [&](uint32_t flags) -> std::optional<Agent::PoolInfo> {
    const auto pool = ask.FindPool(agent.handle, kGlobal, flags);
    if (!pool || !std::ranges::all_of(agent.peers,
                                      [&](hsa_agent_t peer) { return ask.Reaches(peer, *pool); }))
      return {};
    return Agent::PoolInfo{*pool};
  };
  const auto fine = shared_with_peers(kFine);
  const auto uncached =
      shared_with_peers(HSA_AMD_MEMORY_POOL_GLOBAL_FLAG_EXTENDED_SCOPE_FINE_GRAINED);
  agent.pools = {
      {device,
       fine.value_or(uncached.value_or(host)),
       uncached.value_or(fine.value_or(host)),
       host,
       {ask.FindPool(agent.cpu, kGlobal, kCoarse).value_or(host.handle), true},
       {ask.GetPool(agent.cpu, kGlobal, HSA_AMD_MEMORY_POOL_GLOBAL_FLAG_KERNARG_INIT), true}}};
}

// Each wave reads the arguments, and sooner from the GPU's memory. The processors are those on
// which AMD's runtime does the same, by default or when asked.
void DescribeBus(Inquiry& ask, Agent& agent) {
  const hsa_amd_memory_pool_link_info_t link = ask.LinkTo(agent.pool(Pool::kHost));
  agent.info.has_host_atomics = link.atomic_support_32bit && link.atomic_support_64bit;
  agent.info.has_large_bar = ask.Reaches(agent.cpu, agent.pool(Pool::kDevice));
  agent.info.registers_in_place = Hsa().has_svm;

  const uint32_t version = agent.target.processor->version;
  const bool is_xgmi = link.link_type == HSA_AMD_LINK_INFO_TYPE_XGMI;
  const bool by_default = version == 0x942 || version == 0x950;
  const std::string asked = Setting("HIP_FORCE_DEV_KERNARG");
  const bool on_device =
      asked.empty() ? by_default : asked != "0" && (by_default || version == 0x90a || is_xgmi);
  if (!on_device || !agent.info.has_large_bar) return;
  agent.pools.at(std::to_underlying(Pool::kArguments)) = {agent.pool(Pool::kDevice)};
  agent.arguments_are_posted = !is_xgmi;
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
  FindPools(ask, agent);
  if (!ask.status()) return Propagate(ask.status());
  agent.info = Describe(ask, agent);
  DescribeBus(ask, agent);
  agent.page_bytes =
      ask.Get<size_t>(agent.pool(Pool::kDevice), HSA_AMD_MEMORY_POOL_INFO_RUNTIME_ALLOC_GRANULE);
  agent.waves_per_simd = agent.info.blocks_per_unit / kSimds;
  agent.most_packets = ask.Get(HSA_AGENT_INFO_QUEUE_MAX_SIZE);
  agent.cooperative_units = ask.Get(HSA_AMD_AGENT_INFO_COOPERATIVE_COMPUTE_UNIT_COUNT) *
                            ask.Get(HSA_AMD_AGENT_INFO_NUM_SIMDS_PER_CU) / kSimds;
  agent.has_cooperative_queue = ask.Get<bool>(HSA_AMD_AGENT_INFO_COOPERATIVE_QUEUES);
  return ask.status().transform([&] { return agent; });
}

}  // namespace

Result<OwnedMemory> Agent::Allocate(size_t bytes, Pool which) const {
  // The command processor fetches the arguments that a kernel has preloaded as it does code.
  const uint32_t flags = which == Pool::kArguments ? HSA_AMD_MEMORY_POOL_EXECUTABLE_FLAG : 0;
  void* pointer = nullptr;
  const Status allocated =
      Check(Hsa().hsa_amd_memory_pool_allocate(pool(which), bytes, flags, &pointer), "allocating");
  if (!allocated) return Propagate(allocated);
  OwnedMemory memory(pointer);
  if (!IsOnHost(which) && which != Pool::kArguments) return memory;
  return SetUsers(pointer, IsOnHost(which) ? all_gpus : std::vector{handle, cpu}).transform([&] {
    return std::move(memory);
  });
}

Result<OwnedMemory> Agent::AllocateZeros(size_t bytes, Pool which) const {
  const size_t words = (bytes + sizeof(uint32_t) - 1) / sizeof(uint32_t);
  Result<OwnedMemory> memory = Allocate(words * sizeof(uint32_t), which);
  if (!memory) return memory;
  if (IsOnHost(which)) {
    std::memset(memory->get(), 0, bytes);
    return memory;
  }
  return Check(Hsa().hsa_amd_memory_fill(memory->get(), 0, words), "clearing memory")
      .transform(ForeignWrites::Note)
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
