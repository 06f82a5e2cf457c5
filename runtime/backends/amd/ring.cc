// The GPU's hardware queues.

#include "runtime/backends/amd/ring.h"

#include <algorithm>
#include <bit>
#include <charconv>
#include <ranges>
#include <thread>

#include "support/environment.h"

namespace tripod::amd {
namespace {

constexpr uint16_t Header(hsa_packet_type_t type, hsa_fence_scope_t acquire,
                          hsa_fence_scope_t release) {
  return type << HSA_PACKET_HEADER_TYPE | 1 << HSA_PACKET_HEADER_BARRIER |
         acquire << HSA_PACKET_HEADER_SCACQUIRE_FENCE_SCOPE |
         release << HSA_PACKET_HEADER_SCRELEASE_FENCE_SCOPE;
}

size_t MostRings() {
  size_t most = 4;
  const std::string asked = Setting("GPU_MAX_HW_QUEUES");
  std::from_chars(asked.data(), asked.data() + asked.size(), most);
  return std::max(most, size_t{1});
}

}  // namespace

// The system's scope empties the L2 cache. AMD's runtime never leaves it out on gfx12.
Status Ring::Dispatch(const hsa_kernel_dispatch_packet_t& packet) {
  const std::scoped_lock lock(mutex_);
  const uint64_t writes = ForeignWrites::count();
  const bool is_stale =
      std::exchange(acquired_, writes) != writes || agent_.target.processor->major() == 0x12;
  auto words = std::bit_cast<Packet>(packet);
  words[0] |=
      Header(HSA_PACKET_TYPE_KERNEL_DISPATCH,
             is_stale ? HSA_FENCE_SCOPE_SYSTEM : HSA_FENCE_SCOPE_AGENT, HSA_FENCE_SCOPE_AGENT);
  return Push(words);
}

Status Ring::Barrier(hsa_signal_t awaited, hsa_signal_t done) {
  const std::scoped_lock lock(mutex_);
  acquired_ = ForeignWrites::count();
  return Push(std::bit_cast<Packet>(hsa_barrier_and_packet_t{
      .header = Header(HSA_PACKET_TYPE_BARRIER_AND, HSA_FENCE_SCOPE_SYSTEM, HSA_FENCE_SCOPE_SYSTEM),
      .dep_signal = {awaited},
      .completion_signal = done}));
}

// The first word goes last, since it hands the slot to the GPU.
Status Ring::Push(const Packet& packet) {
  if (fault_.IsSet()) return fault_.Get();
  const uint64_t index = Hsa().hsa_queue_add_write_index_relaxed(queue_, 1);
  while (index - Hsa().hsa_queue_load_read_index_scacquire(queue_) >= queue_->size - 1) {
    if (fault_.IsSet()) return fault_.Get();
    std::this_thread::yield();
  }
  Packet& slot = static_cast<Packet*>(queue_->base_address)[index % queue_->size];
  std::copy(packet.begin() + 1, packet.end(), slot.begin() + 1);
  std::atomic_ref(slot[0]).store(packet[0], std::memory_order_release);
  Hsa().hsa_signal_store_screlease(queue_->doorbell_signal, static_cast<hsa_signal_value_t>(index));
  return {};
}

Result<void*> Ring::HostcallBuffer() {
  const std::scoped_lock lock(mutex_);
  if (hostcall_) return hostcall_->buffer();
  return Hostcall::Start(agent_).transform([&](std::unique_ptr<Hostcall> started) {
    hostcall_ = std::move(started);
    return hostcall_->buffer();
  });
}

RingPool::RingPool(const Agent& agent, const Fault& fault, std::function<void(hsa_status_t)> failed)
    : agent_(agent), fault_(fault), failed_(std::move(failed)), most_(MostRings()) {}

Result<std::shared_ptr<Ring>> RingPool::Lease(int priority) {
  return Lease(priority + 1, most_, HSA_QUEUE_TYPE_MULTI, priority);
}

Result<std::shared_ptr<Ring>> RingPool::LeaseCooperative(bool global_sync) {
  return global_sync ? Lease(4, 1, HSA_QUEUE_TYPE_COOPERATIVE, 0)
                     : Lease(3, 1, HSA_QUEUE_TYPE_MULTI, 0);
}

// ROCR gives a queue the scratch memory that its kernels turn out to need.
Result<std::shared_ptr<Ring>> RingPool::Lease(size_t kind, size_t most, hsa_queue_type_t type,
                                              int priority) {
  constexpr uint32_t kPackets = 16384;
  const std::scoped_lock lock(mutex_);
  std::vector<std::shared_ptr<Ring>>& rings = rings_.at(kind);
  const auto quietest =
      std::ranges::min_element(rings, {}, [](const auto& each) { return each.use_count(); });
  if (!rings.empty() && (quietest->use_count() == 1 || rings.size() >= most)) return *quietest;

  hsa_queue_t* queue = nullptr;
  const auto failed = [](hsa_status_t status, hsa_queue_t*, void* self) {
    static_cast<RingPool*>(self)->failed_(status);
  };
  const Status created =
      Check(Hsa().hsa_queue_create(agent_.handle, std::min(kPackets, agent_.most_packets), type,
                                   failed, this, UINT32_MAX, UINT32_MAX, &queue),
            "creating a queue");
  if (!created && !rings.empty()) return *quietest;
  if (!created) return Propagate(created);
  const auto ring = std::make_shared<Ring>(agent_, fault_, queue);
  const auto level = priority < 0 ? HSA_AMD_QUEUE_PRIORITY_HIGH : HSA_AMD_QUEUE_PRIORITY_LOW;
  return Check(Hsa().hsa_amd_profiling_set_profiler_enabled(queue, 1), "enabling timestamps")
      .and_then([&] {
        return priority == 0
                   ? Status()
                   : Check(Hsa().hsa_amd_queue_set_priority(queue, level), "setting a priority");
      })
      .transform([&] { return rings.emplace_back(ring); });
}

void RingPool::Stop() {
  const std::scoped_lock lock(mutex_);
  for (const auto& ring : rings_ | std::views::join) {
    if (ring->queue()->type != HSA_QUEUE_TYPE_COOPERATIVE)
      Hsa().hsa_queue_inactivate(ring->queue());
  }
}

// Destroying a queue waits for its callback, which may want the lock.
void RingPool::Clear() {
  decltype(rings_) leaving;
  const std::scoped_lock lock(mutex_);
  rings_.swap(leaving);
}

}  // namespace tripod::amd
