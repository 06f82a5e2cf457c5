// The allocations of all devices, by address.

#ifndef TRIPOD_RUNTIME_CORE_MEMORY_H_
#define TRIPOD_RUNTIME_CORE_MEMORY_H_

#include <atomic>
#include <map>
#include <optional>
#include <span>
#include <vector>

#include "runtime/core/address_index.h"
#include "runtime/core/advice.h"
#include "runtime/core/device.h"
#include "support/spin_lock.h"

namespace tripod {

// Takes back memory that did not come straight from a back end.
class MemoryOwner {
 public:
  virtual ~MemoryOwner() = default;

  // Work in `stream` may still be using the memory. With no stream, nothing is.
  virtual Status Release(void* start, Stream* stream) = 0;
};

// The words of an allocation that nothing changes until it is freed, from word `first` on.
struct Constants {
  [[nodiscard]] std::optional<uint32_t> Word(uint32_t index) const {
    return index - first < words.size() ? std::optional(words[index - first]) : std::nullopt;
  }

  uint32_t first = 0;
  std::vector<uint32_t> words;
};

struct Allocation {
  enum Origin : uint8_t {
    kAllocated,
    kOwned,       // By a pool or a graph.
    kVariable,    // A module's, or a __managed__ one.
    kRegistered,  // The program's own.
    kAlias,       // The same, at the address where a device finds it.
    kOpened,      // Another process's.
    kMapped,      // Virtual memory.
    kInternal     // Behind an array or a texture.
  };

  std::byte* start = nullptr;
  size_t bytes = 0;
  backend::MemoryKind kind = backend::MemoryKind::kDevice;
  Origin origin = kAllocated;
  Device* device = nullptr;
  // Whose back end it came from. That is a GPU for host memory, if there is one.
  Device* source = device;
  unsigned flags = 0;           // The API's own, to be handed back.
  bool is_synchronous = false;  // A copy or fill that names no stream has ended when it returns.
  backend::Coherence coherence = backend::Coherence::kUsual;
  uint64_t serial = 0;
  std::weak_ptr<MemoryOwner> owner;
  std::shared_ptr<Advice> advice;  // Of managed memory.
  std::shared_ptr<const Constants> constants;

  // Where kernels find what the host has at `pointer`.
  [[nodiscard]] void* OnDevice(const void* pointer) const;

  [[nodiscard]] size_t BytesFrom(const void* pointer) const {
    return start + bytes - static_cast<const std::byte*>(pointer);
  }
};

class Memory {
 public:
  // `wanted` lacks only its start. Gives null for no bytes.
  Result<void*> Allocate(Allocation wanted);
  // Waits for the allocation's device, unless an owner can take it back after `stream`. Accepts
  // null.
  Status Free(void* pointer, Stream* stream = nullptr);
  // Takes back an allocation of this origin, after waiting for its device.
  Status Free(const void* pointer, Allocation::Origin origin);
  // Frees or forgets all that belongs to an idle device, and would not outlive a new context.
  void Clear(const Device& device);

  // Makes memory known, until Forget. Returns false if it overlaps some that is.
  bool Add(Allocation allocation);
  void Forget(const void* start);

  void SetSynchronous(const void* start, bool is_synchronous);

  // Fills the allocation at `start` for good with what kernels need to know of a texture or an
  // image. Special code may take that as constant, but for the address with which it begins.
  Status WriteDescriptor(void* start, std::span<const std::byte> descriptor);
  // Null unless such an allocation starts at `pointer`.
  [[nodiscard]] std::shared_ptr<const Constants> ConstantsAt(const void* pointer) const;

  // The allocation that `pointer` points into.
  [[nodiscard]] std::optional<Allocation> Find(const void* pointer) const;
  // Gives it, or null, to `read`, which runs under a lock. That spares a hot path the copy.
  template <typename Read>
  auto Inspect(const void* pointer, Read read) const {
    const std::scoped_lock lock(mutex_);
    return read(index_.Find(pointer));
  }
  [[nodiscard]] std::vector<Allocation> All() const;

  // The serial of the allocation whose bytes a kernel can reach through `pointer`, which may also
  // be its end. Zero if that is not certain, or if other addresses may lead to the same bytes.
  [[nodiscard]] uint64_t SerialOf(const void* pointer) const;
  // How many allocations have been freed or forgotten.
  [[nodiscard]] uint64_t erasures() const { return erasures_.load(std::memory_order_relaxed); }

 private:
  using Allocations = std::map<const void*, Allocation>;

  Status GiveBack(const Allocation& allocation);
  // The caller of these holds the mutex.
  void Insert(Allocation allocation);
  void Erase(const void* start);

  mutable SpinLock mutex_;
  Allocations allocations_;
  AddressIndex<Allocation> index_;
  uint64_t last_serial_ = 0;
  std::atomic<uint64_t> erasures_ = 0;
};

}  // namespace tripod

#endif  // TRIPOD_RUNTIME_CORE_MEMORY_H_
