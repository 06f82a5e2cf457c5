// The host's end of AMD's own device library. The layouts are those that its code expects.

#include "runtime/backends/amd/hostcall.h"

#include <bit>
#include <cstring>

#include "runtime/backends/amd/print_message.h"
#include "support/align.h"

namespace tripod::amd {

struct Hostcall::Header {
  uint64_t next;
  uint64_t lanes;
  uint32_t service;
  std::atomic<uint32_t> control;  // Its low bit is set while the wave waits.
};

// A stack's top is a packet's index, under the mask, with a tag above it. Zero is an empty stack.
struct Hostcall::Buffer {
  Header* headers;
  std::array<Slot, 64>* payloads;
  hsa_signal_t doorbell;
  uint64_t free;
  std::atomic<uint64_t> ready;
  uint64_t index_mask;
};

namespace {

enum Service : uint8_t { kCall = 1, kPrint, kMemory };

}  // namespace

// There is a packet for each wave that the GPU can hold, so the free stack is never empty.
Result<std::unique_ptr<Hostcall>> Hostcall::Start(const Agent& agent) {
  const uint32_t packets = agent.info.compute_units * kSimds * agent.waves_per_simd;
  Result<OwnedMemory> memory = agent.Allocate(
      sizeof(Buffer) + (packets * (sizeof(Header) + sizeof(*Buffer::payloads))), Pool::kHost);
  if (!memory) return Propagate(memory);
  hsa_signal_t doorbell = {};
  return Check(Hsa().hsa_signal_create(0, 0, nullptr, &doorbell), "creating a signal")
      .transform(
          [&] { return std::make_unique<Hostcall>(agent, *std::move(memory), doorbell, packets); });
}

Hostcall::Hostcall(const Agent& agent, OwnedMemory memory, hsa_signal_t doorbell, uint32_t packets)
    : agent_(agent), memory_(std::move(memory)), doorbell_(doorbell) {
  const uint64_t tag = std::bit_ceil(packets);
  auto* headers = reinterpret_cast<Header*>(static_cast<Buffer*>(buffer()) + 1);
  for (uint32_t i = 0; i < packets; ++i)
    new (&headers[i]) Header{.next = i + 1 < packets ? tag + i + 1 : 0};
  new (buffer()) Buffer{.headers = headers,
                        .payloads = reinterpret_cast<decltype(Buffer::payloads)>(headers + packets),
                        .doorbell = doorbell,
                        .free = tag,
                        .index_mask = tag - 1};
  thread_ = std::thread([this] { Listen(); });
}

Hostcall::~Hostcall() {
  stopping_ = true;
  Hsa().hsa_signal_store_screlease(doorbell_, -1);
  thread_.join();
  Hsa().hsa_signal_destroy(doorbell_);
}

void Hostcall::Listen() {
  Buffer& shared = *static_cast<Buffer*>(buffer());
  for (hsa_signal_value_t rung = 0; !stopping_;) {
    rung = Hsa().hsa_signal_wait_scacquire(doorbell_, HSA_SIGNAL_CONDITION_NE, rung,
                                           Hsa().ticks_per_second, HSA_WAIT_STATE_BLOCKED);
    for (uint64_t top = shared.ready.exchange(0, std::memory_order_acquire); top != 0;) {
      const uint64_t index = top & shared.index_mask;
      Header& header = shared.headers[index];
      top = header.next;
      for (uint64_t lanes = header.lanes; lanes != 0; lanes &= lanes - 1)
        Serve(header.service, shared.payloads[index][std::countr_zero(lanes)]);
      header.control.store(header.control & ~1U, std::memory_order_release);
    }
  }
}

void Hostcall::Serve(uint32_t service, Slot& slot) {
  if (service == kPrint) {
    AddToMessage(slot);
  } else if (service == kCall) {
    std::array<uint64_t, 2> results = {};
    std::bit_cast<void (*)(uint64_t*, const uint64_t*)>(slot[0])(results.data(), &slot[1]);
    std::ranges::copy(results, slot.begin());
  } else if (service == kMemory && slot[0] != 0) {
    allocations_.erase(slot[0]);
  } else if (service == kMemory) {
    // The library finds a slab of this size from any address in it.
    constexpr uint64_t kSlabBytes = 2 << 20;
    const uint64_t alignment = slot[1] == kSlabBytes ? kSlabBytes : 1;
    if (Result<OwnedMemory> memory = agent_.Allocate(slot[1] + alignment - 1, Pool::kDevice)) {
      slot[0] = AlignUp(std::bit_cast<uint64_t>(memory->get()), alignment);
      allocations_[slot[0]] = *std::move(memory);
    }
  }
}

// The first word has flags for a message's start and end, the count of the others, and its id.
void Hostcall::AddToMessage(Slot& slot) {
  constexpr uint64_t kStarts = 1;
  constexpr uint64_t kEnds = 2;
  constexpr unsigned kCountShift = 5;
  constexpr unsigned kIdShift = 8;
  if ((slot[0] & kStarts) != 0)
    slot[0] = (slot[0] % (1 << kIdShift) & ~kStarts) | ++last_message_ << kIdShift;
  const uint64_t id = slot[0] >> kIdShift;
  messages_[id].insert(messages_[id].end(), &slot[1],
                       &slot[1] + ((slot[0] >> kCountShift) % slot.size()));
  if ((slot[0] & kEnds) != 0) slot[0] = PrintMessage(std::move(messages_.extract(id).mapped()));
}

}  // namespace tripod::amd
