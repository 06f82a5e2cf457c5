// The double's signals, queues and DMA engine. Packets are checked as they are rung in, and again
// as they run.

#include <hsa/amd_hsa_queue.h>

#include <algorithm>
#include <bit>
#include <deque>
#include <thread>

#include "runtime/backends/amd/tests/double_state.h"

namespace tripod::hsa_double {
namespace {

struct Queue;

struct Signal {
  hsa_signal_value_t value = 0;
  int pending = 0;  // The packets and copies that name it and have not ended.
  uint64_t time = 0;
  Queue* rings = nullptr;
};

Signal& Of(hsa_signal_t signal) { return *std::bit_cast<Signal*>(signal.handle); }

void Note(hsa_signal_t signal, int change) {
  if (signal.handle != 0) Of(signal).pending += change;
}

void Complete(hsa_signal_t signal, uint64_t time) {
  if (signal.handle == 0) return;
  --Of(signal).value;
  --Of(signal).pending;
  Of(signal).time = time;
  TheState().changed.notify_all();
}

unsigned Field(uint16_t header, unsigned first, unsigned bits) {
  return header >> first & ((1 << bits) - 1);
}
unsigned TypeOf(uint16_t header) { return Field(header, HSA_PACKET_HEADER_TYPE, 8); }

// Does `work` on a thread of its own, between the signals.
void RunBetween(hsa_signal_t awaited, hsa_signal_t done, std::function<Dispatch()> work) {
  EXPECT_EQ(Of(done).value, 1);
  Note(awaited, 1);
  Note(done, 1);
  std::thread([=, work = std::move(work)] {
    std::unique_lock lock(TheState().mutex);
    TheState().changed.wait(lock, [&] { return !TheState().paused && Of(awaited).value == 0; });
    TheState().dispatches.push_back(work());
    Note(awaited, -1);
    Complete(done, 0);
  }).detach();
}

struct Queue : amd_queue_t {
  [[nodiscard]] hsa_kernel_dispatch_packet_t& Slot(uint64_t index) {
    return slots[index % slots.size()];
  }

  void Accept(hsa_signal_value_t last) {
    EXPECT_TRUE(last + 1 > static_cast<int64_t>(rung) &&
                last < static_cast<int64_t>(write_dispatch_id));
    EXPECT_LT(last - read_dispatch_id, slots.size()) << "a packet was overwritten";
    for (; static_cast<int64_t>(rung) <= last; ++rung) {
      Dispatch& work =
          accepted.emplace_back("", agent - kFirstGpu, &hsa_queue, priority, Slot(rung));
      const uint16_t header = work.packet.header;
      EXPECT_EQ(Field(header, HSA_PACKET_HEADER_BARRIER, 1), 1U) << "a stream's work could overlap";
      AcceptScope(header);
      const hsa_signal_t done = work.packet.completion_signal;
      EXPECT_GE(Field(header, HSA_PACKET_HEADER_SCRELEASE_FENCE_SCOPE, 2),
                unsigned{done.handle != 0 ? HSA_FENCE_SCOPE_SYSTEM : HSA_FENCE_SCOPE_AGENT});
      EXPECT_TRUE(done.handle == 0 || Of(done).value == 1);
      Note(done, 1);
      if (TypeOf(header) == HSA_PACKET_TYPE_KERNEL_DISPATCH) {
        AcceptKernel(work);
      } else {
        EXPECT_EQ(TypeOf(header), unsigned{HSA_PACKET_TYPE_BARRIER_AND});
        ++TheState().census.barriers;
        for (const hsa_signal_t each :
             std::bit_cast<hsa_barrier_and_packet_t>(work.packet).dep_signal)
          Note(each, 1);
      }
    }
  }

  // Only a kernel that follows this GPU's own work may trust its caches, and none on gfx12.
  void AcceptScope(uint16_t header) {
    const bool may_trust =
        std::exchange(acquired, TheState().host_writes) == TheState().host_writes &&
        TypeOf(header) == HSA_PACKET_TYPE_KERNEL_DISPATCH &&
        !std::string_view(kGpus[agent - kFirstGpu]).starts_with("gfx12");
    EXPECT_GE(Field(header, HSA_PACKET_HEADER_SCACQUIRE_FENCE_SCOPE, 2),
              unsigned{may_trust ? HSA_FENCE_SCOPE_AGENT : HSA_FENCE_SCOPE_SYSTEM});
  }

  void AcceptKernel(Dispatch& work) const {
    const hsa_kernel_dispatch_packet_t& packet = work.packet;
    const Code& code = TheState().kernels.at(packet.kernel_object);
    EXPECT_EQ(code.agent, agent);
    EXPECT_TRUE(packet.setup >= 1 && packet.setup <= 3 && packet.reserved0 == 0 &&
                packet.reserved2 == 0);
    EXPECT_LE(packet.workgroup_size_x * packet.workgroup_size_y * packet.workgroup_size_z, 1024);
    EXPECT_TRUE(packet.grid_size_x > 0 && packet.grid_size_y > 0 && packet.grid_size_z > 0);
    EXPECT_TRUE(packet.group_segment_size >= code.shared_bytes &&
                packet.group_segment_size <= SharedBytesOf(agent));
    EXPECT_GE(packet.private_segment_size, code.private_bytes);
    EXPECT_EQ(std::bit_cast<uintptr_t>(packet.kernarg_address) % 16, 0U);
    work.kernel = code.name;
    work.arguments.assign(Reach(agent, packet.kernarg_address, code.argument_bytes),
                          code.argument_bytes);
    const Region& region = FindRegion(packet.kernarg_address, 0)->second;
    EXPECT_TRUE(region.is_executable &&
                (region.pool == (kCpu * 16) + kArguments || region.pool == (agent * 16) + kCoarse));
  }

  [[nodiscard]] bool CanRun() const {
    if (TheState().paused || stopped || accepted.empty()) return false;
    const auto barrier = std::bit_cast<hsa_barrier_and_packet_t>(accepted.front().packet);
    return !accepted.front().kernel.empty() ||
           std::ranges::all_of(barrier.dep_signal, [](hsa_signal_t each) {
             return each.handle == 0 || Of(each).value == 0;
           });
  }

  // The slot is free as soon as its packet has been read, before that has run.
  void RunNext(std::unique_lock<std::recursive_mutex>& lock) {
    State& state = TheState();
    const Dispatch work = std::move(accepted.front());
    accepted.pop_front();
    Slot(std::exchange(read_dispatch_id, read_dispatch_id + 1)).header = HSA_PACKET_TYPE_INVALID;
    if (work.kernel.empty()) {
      for (const hsa_signal_t each :
           std::bit_cast<hsa_barrier_and_packet_t>(work.packet).dep_signal)
        Note(each, -1);
    } else {
      EXPECT_TRUE(state.kernels.contains(work.packet.kernel_object))
          << "the code was unloaded too soon";
      EXPECT_TRUE(work.arguments ==
                  std::string_view(Reach(agent, work.packet.kernarg_address, work.arguments.size()),
                                   work.arguments.size()))
          << "the arguments were recycled too soon";
      const Body body = state.bodies[work.kernel];
      lock.unlock();
      const hsa_status_t status = body ? body(work) : HSA_STATUS_SUCCESS;
      if (status != HSA_STATUS_SUCCESS) failed(status, &hsa_queue, data);
      lock.lock();
      stopped |= status != HSA_STATUS_SUCCESS;
      state.dispatches.push_back(work);
      state.clock += kTicksPerKernel;
    }
    Complete(work.packet.completion_signal, profiled ? state.clock : 0);
  }

  void Run() {
    std::unique_lock lock(TheState().mutex);
    while (true) {
      TheState().changed.wait(lock, [&] { return destroyed || CanRun(); });
      if (destroyed) return;
      RunNext(lock);
    }
  }

  uint64_t agent = 0;
  void (*failed)(hsa_status_t, hsa_queue_t*, void*) = nullptr;
  void* data = nullptr;
  hsa_amd_queue_priority_t priority = HSA_AMD_QUEUE_PRIORITY_NORMAL;
  std::vector<hsa_kernel_dispatch_packet_t> slots;
  Signal doorbell = {.rings = this};
  uint64_t rung = 0;
  uint64_t acquired = UINT64_MAX;  // How many of the host's writes its packets have seen.
  std::deque<Dispatch> accepted;
  bool profiled = false;
  bool stopped = false;
  bool destroyed = false;
  std::thread thread;
};

Queue& Of(const hsa_queue_t* queue) { return *Of(queue->doorbell_signal).rings; }

}  // namespace

TRIPOD_HSA hsa_status_t hsa_signal_create(hsa_signal_value_t initial_value,
                                          uint32_t /*num_consumers*/,
                                          const hsa_agent_t* /*consumers*/, hsa_signal_t* signal) {
  const Call call(__func__);
  if (call.status != HSA_STATUS_SUCCESS) return call.status;
  signal->handle = std::bit_cast<uint64_t>(new Signal{.value = initial_value});
  ++TheState().census.signals;
  return HSA_STATUS_SUCCESS;
}

TRIPOD_HSA hsa_status_t hsa_signal_destroy(hsa_signal_t signal) {
  const Call call(__func__);
  EXPECT_EQ(Of(signal).pending, 0);
  delete &Of(signal);
  --TheState().census.signals;
  return HSA_STATUS_SUCCESS;
}

TRIPOD_HSA hsa_signal_value_t hsa_signal_load_scacquire(hsa_signal_t signal) {
  const Call call(__func__);
  return Of(signal).value;
}

TRIPOD_HSA void hsa_signal_silent_store_relaxed(hsa_signal_t signal, hsa_signal_value_t value) {
  const Call call(__func__);
  EXPECT_EQ(Of(signal).pending, 0) << "a signal was recycled too soon";
  Of(signal) = {.value = value};
}

TRIPOD_HSA void hsa_signal_store_screlease(hsa_signal_t signal, hsa_signal_value_t value) {
  const Call call(__func__);
  Of(signal).value = value;
  if (Of(signal).rings) Of(signal).rings->Accept(value);
  TheState().changed.notify_all();
}

// It may return early, and does.
TRIPOD_HSA hsa_signal_value_t hsa_signal_wait_scacquire(hsa_signal_t signal,
                                                        hsa_signal_condition_t condition,
                                                        hsa_signal_value_t compare_value,
                                                        uint64_t /*timeout_hint*/,
                                                        hsa_wait_state_t /*wait_state_hint*/) {
  Call call(__func__);
  EXPECT_TRUE(condition == HSA_SIGNAL_CONDITION_LT || condition == HSA_SIGNAL_CONDITION_NE);
  const hsa_signal_value_t& value = Of(signal).value;
  if (condition == HSA_SIGNAL_CONDITION_LT ? value >= compare_value : value == compare_value)
    TheState().changed.wait(call.lock);
  return value;
}

TRIPOD_HSA hsa_status_t hsa_queue_create(hsa_agent_t agent, uint32_t size, hsa_queue_type32_t type,
                                         void (*callback)(hsa_status_t, hsa_queue_t*, void*),
                                         void* data, uint32_t /*private_segment_size*/,
                                         uint32_t /*group_segment_size*/, hsa_queue_t** queue) {
  const Call call(__func__);
  EXPECT_TRUE(std::has_single_bit(size) && size <= kPackets && callback);
  if (call.status != HSA_STATUS_SUCCESS) return call.status;
  Queue& made = *new Queue();
  made.agent = agent.handle;
  made.failed = callback;
  made.data = data;
  made.slots.resize(size, {.header = HSA_PACKET_TYPE_INVALID});
  made.hsa_queue = {.type = type,
                    .base_address = made.slots.data(),
                    .doorbell_signal = {std::bit_cast<uint64_t>(&made.doorbell)},
                    .size = size};
  made.thread = std::thread([&made] { made.Run(); });
  *queue = &made.hsa_queue;
  ++TheState().census.queues;
  return HSA_STATUS_SUCCESS;
}

TRIPOD_HSA hsa_status_t hsa_queue_inactivate(hsa_queue_t* queue) {
  const Call call(__func__);
  Of(queue).stopped = true;
  return HSA_STATUS_SUCCESS;
}

TRIPOD_HSA hsa_status_t hsa_queue_destroy(hsa_queue_t* queue) {
  const std::unique_ptr<Queue> leaving(&Of(queue));
  {
    const Call call(__func__);
    EXPECT_TRUE(leaving->stopped || leaving->accepted.empty())
        << "a queue was destroyed with work in it";
    leaving->destroyed = true;
    --TheState().census.queues;
    TheState().changed.notify_all();
  }
  leaving->thread.join();
  return HSA_STATUS_SUCCESS;
}

TRIPOD_HSA uint64_t hsa_queue_add_write_index_relaxed(const hsa_queue_t* queue, uint64_t value) {
  const Call call(__func__);
  return std::exchange(Of(queue).write_dispatch_id, Of(queue).write_dispatch_id + value);
}

TRIPOD_HSA uint64_t hsa_queue_load_read_index_scacquire(const hsa_queue_t* queue) {
  const Call call(__func__);
  return Of(queue).read_dispatch_id;
}

TRIPOD_HSA hsa_status_t hsa_amd_queue_set_priority(hsa_queue_t* queue,
                                                   hsa_amd_queue_priority_t priority) {
  const Call call(__func__);
  Of(queue).priority = priority;
  return call.status;
}

TRIPOD_HSA hsa_status_t hsa_amd_profiling_set_profiler_enabled(hsa_queue_t* queue, int enable) {
  const Call call(__func__);
  Of(queue).profiled = enable != 0;
  return call.status;
}

TRIPOD_HSA hsa_status_t hsa_amd_profiling_get_dispatch_time(
    hsa_agent_t /*agent*/, hsa_signal_t signal, hsa_amd_profiling_dispatch_time_t* time) {
  const Call call(__func__);
  EXPECT_NE(Of(signal).time, 0U) << "no packet of a profiled queue has fired this signal";
  *time = {Of(signal).time, Of(signal).time};
  return call.status;
}

TRIPOD_HSA hsa_status_t hsa_amd_memory_async_copy(void* dst, hsa_agent_t dst_agent, const void* src,
                                                  hsa_agent_t src_agent, size_t size,
                                                  uint32_t num_dep_signals,
                                                  const hsa_signal_t* dep_signals,
                                                  hsa_signal_t completion_signal) {
  const Call call(__func__);
  if (call.status != HSA_STATUS_SUCCESS) return call.status;
  const auto owns = [&](hsa_agent_t agent, const void* pointer) {
    const Region& region = FindRegion(pointer, size)->second;
    return region.migrates || region.pool / 16 == agent.handle;
  };
  EXPECT_TRUE(num_dep_signals == 1 && owns(dst_agent, dst) && owns(src_agent, src));
  const uint64_t gpu = src_agent.handle == kCpu ? dst_agent.handle : src_agent.handle;
  RunBetween(*dep_signals, completion_signal, [=] {
    std::memcpy(Reach(gpu, dst, size), Reach(gpu, src, size), size);
    return Dispatch{.kernel = "engine"};
  });
  return HSA_STATUS_SUCCESS;
}

TRIPOD_HSA hsa_status_t hsa_amd_svm_prefetch_async(void* ptr, size_t size, hsa_agent_t agent,
                                                   uint32_t num_dep_signals,
                                                   const hsa_signal_t* dep_signals,
                                                   hsa_signal_t completion_signal) {
  const Call call(__func__);
  if (call.status != HSA_STATUS_SUCCESS) return call.status;
  EXPECT_TRUE(num_dep_signals == 1 && FindRegion(ptr, size) &&
              FindRegion(ptr, size)->second.migrates);
  RunBetween(*dep_signals, completion_signal, [=] {
    Reach(agent.handle, ptr, size);
    return Dispatch{.kernel = "prefetch", .gpu = static_cast<int>(agent.handle - kFirstGpu)};
  });
  return HSA_STATUS_SUCCESS;
}

}  // namespace tripod::hsa_double
