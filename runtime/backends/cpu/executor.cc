// Runs blocks of a kernel on the calling thread. Kernels always run on stacks of their own, since a
// warp's private arrays are 32 or 64 times a thread's, and so that a fault can abandon them.

#include "runtime/backends/cpu/executor.h"

#include <immintrin.h>
#include <pthread.h>
#include <sched.h>

#include <algorithm>
#include <array>
#include <cstdio>

#include "runtime/backends/cpu/device_printf.h"
#include "runtime/backends/cpu/mapping.h"

namespace tripod::cpu {
namespace {

constexpr size_t kMostWarps = kMaxBlockThreads / 32;
constexpr size_t kStackBytes = 16 << 20;

[[gnu::target("avx")]] void ClearUpperHalves() { _mm256_zeroupper(); }

// The Block comes first, so that the services can find the rest from a warp.
class Executor : Block {
 public:
  static Executor& OfThisThread() {
    // Not thread_local: the main thread may run kernels from destructors that come after those.
    static const pthread_key_t kKey = [] {
      pthread_key_t key = 0;
      pthread_key_create(&key, [](void* executor) { delete static_cast<Executor*>(executor); });
      return key;
    }();
    if (!pthread_getspecific(kKey)) pthread_setspecific(kKey, new Executor);
    return *static_cast<Executor*>(pthread_getspecific(kKey));
  }

  void Run(const Grid& launch, uint64_t first, uint64_t end) {
    if (!Prepare(launch, first)) {
      return launch.fault->Set(
          {.code = Code::kOutOfMemory, .message = "no memory for a kernel's stacks"});
    }
    left_ = end - first;
    // The program may have turned on flush-to-zero or another rounding for its own code.
    constexpr unsigned kIeeeMode = 0x1f80;
    const unsigned mode = _mm_getcsr();
    _mm_setcsr(kIeeeMode);
    if (launch.kernel->suspends != 0) {
      RunCoroutines();
    } else {
      Begin(0, RunPlainBlocks);
      Switch(&scheduler_, warps_.data());
    }
    _mm_setcsr(mode);
    if (__builtin_cpu_supports("avx")) ClearUpperHalves();
  }

 private:
  Executor() : Block() {
    static constexpr Services kServices = {.print = Print, .fail = Abandon, .relax = Relax};
    services = &kServices;
    scheduler = &scheduler_;
    for (uint32_t i = 0; i < kMostWarps; ++i) warps_[i] = {.block = this, .index = i};
  }

  static Executor& Of(const Warp* warp) { return static_cast<Executor&>(*warp->block); }

  bool Prepare(const Grid& launch, uint64_t first) {
    grid_ = &launch;
    arguments = launch.arguments;
    std::ranges::copy(launch.block, size);
    std::ranges::copy(launch.size, grid);
    threads = size[0] * size[1] * size[2];
    id[0] = first % grid[0];
    id[1] = first / grid[0] % grid[1];
    id[2] = first / grid[0] / grid[1];

    if (!shared_.start()) shared_ = Mapping(kSharedBytes + kSharedAlignment);
    if (!shared_.start()) return false;
    shared = shared_.start();
    dynamic_shared = shared_.start() +
                     ((launch.kernel->shared_bytes + kSharedAlignment - 1) & -kSharedAlignment);

    warp_count_ =
        launch.kernel->suspends != 0 ? (threads + launch.warp_size - 1) / launch.warp_size : 1;
    for (; stack_count_ < warp_count_; ++stack_count_) {
      stacks_[stack_count_] = Mapping(kStackBytes);
      if (!stacks_[stack_count_].start()) return false;
    }
    return true;
  }

  // Makes a warp start in `function`, as if that were called with the warp.
  void Begin(uint32_t index, void (*function)(Warp*)) {
    // Stacks start at different offsets, or their tops would compete for the same cache sets.
    constexpr size_t kStagger = 4096 + (9 * 64);
    std::byte* top = stacks_[index].start() + kStackBytes - (index * kStagger);
    warps_[index].continuation = {.stack = top - sizeof(void*),
                                  .code = reinterpret_cast<void*>(function)};
  }

  // Moves to the next block, if there is one.
  bool Step() {
    if (--left_ == 0 || grid_->fault->IsSet()) return false;
    for (int i = 0; i < 3 && ++id[i] == grid[i]; ++i) id[i] = 0;
    return true;
  }

  static void RunPlainBlocks(Warp* warp) {
    Executor& self = Of(warp);
    const auto run = self.grid_->kernel->run;
    do {
      run(warp);
    } while (self.Step());
    Switch(warp, &self.scheduler_);
  }

  void RunCoroutines() {
    do {
      Warp* previous = &warps_[warp_count_ - 1];
      for (uint32_t i = 0; i < warp_count_; ++i) {
        Begin(i, grid_->kernel->run);
        previous->next = &warps_[i];
        warps_[i].previous = std::exchange(previous, &warps_[i]);
      }
      head = warps_.data();
      Switch(&scheduler_, head);
    } while (Step());
  }

  static int Print(const char* format, const void* values) {
    const std::string text = FormatPacked(format, values);
    return static_cast<int>(std::fwrite(text.data(), 1, text.size(), stdout));
  }

  void Report(const char* condition, const char* file, uint32_t line, const char* function) {
    const std::string where =
        std::format("kernel {}, block ({}, {}, {})", grid_->name, id[0], id[1], id[2]);
    Error error = {.code = Code::kLaunchFailure, .message = where + ": trap"};
    if (condition) {
      error = {.code = Code::kAssert,
               .message = std::format("{}:{}: {}: Assertion `{}' failed in {}", file, line,
                                      function, condition, where)};
    }
    std::fprintf(stderr, "%s\n", error.message.c_str());
    grid_->fault->Set(error);
  }

  static void Abandon(Warp* warp, const char* condition, const char* file, uint32_t line,
                      const char* function) {
    Of(warp).Report(condition, file, line, function);
    Switch(warp, warp->block->scheduler);
  }

  static void Relax(Warp* warp) {
    constexpr uint32_t kPollsPerYield = 1024;
    Executor& self = Of(warp);
    if (++self.polls_ % kPollsPerYield != 0) return;
    // What the warp waits for may have faulted, or be waiting for this core.
    if (self.grid_->fault->IsSet()) Switch(warp, &self.scheduler_);
    sched_yield();
  }

  std::array<Warp, kMostWarps> warps_;
  Warp scheduler_ = {};
  std::array<Mapping, kMostWarps> stacks_;
  Mapping shared_;
  const Grid* grid_ = nullptr;
  uint64_t left_ = 0;
  uint32_t warp_count_ = 0;
  uint32_t stack_count_ = 0;
  uint32_t polls_ = 0;
};

}  // namespace

void RunBlocks(const Grid& grid, uint64_t first, uint64_t end) {
  if (!grid.fault->IsSet()) Executor::OfThisThread().Run(grid, first, end);
}

}  // namespace tripod::cpu
