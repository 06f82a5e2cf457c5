// The host's end of a GPU's printf.

#include "runtime/backends/printer.h"

#include <algorithm>
#include <chrono>
#include <thread>

#include "runtime/backends/printf.h"

namespace tripod::backend {

void Printer::Start(PrintRing& ring) {
  ring_ = &ring;
  // A GPU cannot wake a thread, so this one looks, ever less often while it finds nothing.
  std::thread([this] {
    constexpr std::chrono::microseconds kShortest(20);
    constexpr std::chrono::microseconds kLongest(10000);
    for (auto pause = kShortest;; pause = Drain() ? kShortest : std::min(2 * pause, kLongest)) {
      std::this_thread::sleep_for(pause);
    }
  }).detach();
}

bool Printer::Drain() {
  PrintRing* ring = ring_;
  if (!ring) return false;
  const std::scoped_lock lock(mutex_);
  const uint64_t before = ring->printed;
  while (true) {
    const uint64_t first = ring->printed % PrintRing::kCells;
    const uint32_t length = std::atomic_ref(ring->lengths[first]).load(std::memory_order_acquire);
    if (length == 0) return ring->printed != before;
    const uint64_t* run = &ring->words[first * PrintRing::kCellBytes / sizeof(uint64_t)];
    ring->results[first] = PrintPacked(reinterpret_cast<const char*>(run + run[0]), run + 1);
    ring->lengths[first] = 0;
    std::atomic_ref(ring->printed).store(ring->printed + length, std::memory_order_release);
  }
}

void Printer::Abandon() {
  const std::scoped_lock lock(mutex_);
  if (PrintRing* ring = ring_) std::ranges::fill(ring->lengths, 0);
}

}  // namespace tripod::backend
