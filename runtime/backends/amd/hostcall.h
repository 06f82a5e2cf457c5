// The host's end of AMD's own device library, for code objects that its tool chain has built.

#ifndef TRIPOD_RUNTIME_BACKENDS_AMD_HOSTCALL_H_
#define TRIPOD_RUNTIME_BACKENDS_AMD_HOSTCALL_H_

#include <map>
#include <memory>
#include <thread>
#include <vector>

#include "runtime/backends/amd/agent.h"

namespace tripod::amd {

// Serves printf, malloc and calls of host functions for the kernels of one hardware queue. A wave
// takes a packet from one stack, fills a slot for each lane, pushes it on another and rings.
class Hostcall {
 public:
  static Result<std::unique_ptr<Hostcall>> Start(const Agent& agent);

  Hostcall(const Agent& agent, OwnedMemory memory, hsa_signal_t doorbell, uint32_t packets);
  Hostcall(const Hostcall&) = delete;
  ~Hostcall();

  [[nodiscard]] void* buffer() const { return memory_.get(); }

 private:
  using Slot = std::array<uint64_t, 8>;
  struct Header;
  struct Buffer;

  void Listen();
  void Serve(uint32_t service, Slot& slot);
  void AddToMessage(Slot& slot);

  const Agent& agent_;
  OwnedMemory memory_;
  hsa_signal_t doorbell_;
  std::atomic<bool> stopping_ = false;

  // Only the thread uses these.
  std::map<uint64_t, std::vector<uint64_t>> messages_;
  uint64_t last_message_ = 0;
  std::map<uint64_t, OwnedMemory> allocations_;

  std::thread thread_;
};

}  // namespace tripod::amd

#endif  // TRIPOD_RUNTIME_BACKENDS_AMD_HOSTCALL_H_
