// Runs blocks of a kernel on the calling thread.

#include "runtime/backends/cpu/executor.h"

#include <immintrin.h>
#include <pthread.h>
#include <sched.h>

#include <algorithm>
#include <chrono>
#include <cstdio>
#include <format>
#include <utility>

#include "runtime/backends/printf.h"

namespace tripod::cpu {
namespace {

[[gnu::target("avx")]] void ClearUpperHalves() { _mm256_zeroupper(); }

// The program may have turned on flush-to-zero or another rounding for its own code.
class KernelMode {
 public:
  KernelMode() { _mm_setcsr(kIeee); }
  KernelMode(const KernelMode&) = delete;
  ~KernelMode() {
    _mm_setcsr(before_);
    if (__builtin_cpu_supports("avx")) ClearUpperHalves();
  }

 private:
  static constexpr unsigned kIeee = 0x1f80;
  unsigned before_ = _mm_getcsr();
};

uint64_t Nanoseconds() {
  return std::chrono::nanoseconds(std::chrono::steady_clock::now().time_since_epoch()).count();
}

}  // namespace

Executor& Executor::OfThisThread() {
  // Not thread_local: the main thread may run kernels from destructors that come after those.
  static const pthread_key_t kKey = [] {
    pthread_key_t key = 0;
    pthread_key_create(&key, [](void* executor) { delete static_cast<Executor*>(executor); });
    return key;
  }();
  if (!pthread_getspecific(kKey)) pthread_setspecific(kKey, new Executor);
  return *static_cast<Executor*>(pthread_getspecific(kKey));
}

Executor::Executor() : Block() {
  static constexpr Services kServices = {
      .print = backend::PrintPacked, .fail = Abandon, .relax = Relax, .nanoseconds = Nanoseconds};
  services = &kServices;
  scheduler = &scheduler_;
  for (uint32_t i = 0; i < kMostWarps; ++i) warps_[i] = {.block = this, .index = i};
}

void Executor::Run(const Grid& launch, uint64_t first, uint64_t end) {
  if (!Prepare(launch, first)) return;
  left_ = end - first;
  const KernelMode mode;
  if (launch.kernel->suspends == 0) {
    Begin(0, RunPlainBlocks);
    Switch(&scheduler_, warps_.data());
    return;
  }
  do {
    BeginCoroutines();
    Switch(&scheduler_, head);
  } while (Step());
}

bool Executor::Start(const Grid& launch, uint64_t index) {
  if (!Prepare(launch, index)) return false;
  shares_thread_ = true;
  BeginCoroutines();
  paused_ = head;
  return true;
}

bool Executor::Resume() {
  if (grid_->fault->IsSet()) return false;
  const KernelMode mode;
  Switch(&scheduler_, std::exchange(paused_, nullptr));
  return paused_ != nullptr;
}

bool Executor::Prepare(const Grid& launch, uint64_t first) {
  if (launch.fault->IsSet()) return false;
  grid_ = &launch;
  arguments = launch.arguments;
  grid_counter = launch.counter;
  unit = static_cast<uint32_t>(sched_getcpu()) % launch.units;
  std::ranges::copy(launch.block, size);
  std::ranges::copy(launch.size, grid);
  threads = size[0] * size[1] * size[2];
  id[0] = first % grid[0];
  id[1] = first / grid[0] % grid[1];
  id[2] = first / grid[0] / grid[1];

  warp_count_ =
      launch.kernel->suspends != 0 ? (threads + launch.warp_size - 1) / launch.warp_size : 1;
  for (; stack_count_ < warp_count_; ++stack_count_) {
    stacks_[stack_count_] = Mapping(kStackBytes);
    if (!stacks_[stack_count_].start()) break;
  }
  if (!shared_.start()) shared_ = Mapping(kSharedBytes + kSharedAlignment);
  if (!shared_.start() || stack_count_ < warp_count_) {
    launch.fault->Set({.code = Code::kOutOfMemory, .message = "no memory for a kernel's stacks"});
    return false;
  }
  shared = shared_.start();
  dynamic_shared =
      shared_.start() + ((launch.kernel->shared_bytes + kSharedAlignment - 1) & -kSharedAlignment);
  return true;
}

// Makes a warp start in `function`, as if that were called with the warp.
void Executor::Begin(uint32_t index, void (*function)(Warp*)) {
  // Stacks start at different offsets, or their tops would compete for the same cache sets.
  constexpr size_t kStagger = 4096 + (9 * 64);
  std::byte* top = stacks_[index].start() + kStackBytes - (index * kStagger);
  warps_[index].continuation = {.stack = top - sizeof(void*),
                                .code = reinterpret_cast<void*>(function)};
}

void Executor::BeginCoroutines() {
  Warp* previous = &warps_[warp_count_ - 1];
  for (uint32_t i = 0; i < warp_count_; ++i) {
    Begin(i, grid_->kernel->run);
    previous->next = &warps_[i];
    warps_[i].previous = std::exchange(previous, &warps_[i]);
  }
  head = warps_.data();
}

// Moves to the next block, if there is one.
bool Executor::Step() {
  if (--left_ == 0 || grid_->fault->IsSet()) return false;
  for (int i = 0; i < 3 && ++id[i] == grid[i]; ++i) id[i] = 0;
  return true;
}

void Executor::RunPlainBlocks(Warp* warp) {
  Executor& self = Of(warp);
  const auto run = self.grid_->kernel->run;
  do {
    run(warp);
  } while (self.Step());
  Switch(warp, &self.scheduler_);
}

void Executor::Report(const char* condition, const char* file, uint32_t line,
                      const char* function) {
  const std::string where =
      std::format("kernel {}, block ({}, {}, {})", grid_->name, id[0], id[1], id[2]);
  Error error = {.code = Code::kLaunchFailure, .message = where + ": trap"};
  if (condition) {
    error = {.code = Code::kAssert,
             .message = std::format("{}:{}: {}: Assertion `{}' failed in {}", file, line, function,
                                    condition, where)};
  }
  std::fprintf(stderr, "%s\n", error.message.c_str());
  grid_->fault->Set(error);
}

void Executor::Abandon(Warp* warp, const char* condition, const char* file, uint32_t line,
                       const char* function) {
  Of(warp).Report(condition, file, line, function);
  Switch(warp, warp->block->scheduler);
}

void Executor::Relax(Warp* warp) {
  constexpr uint32_t kPollsPerYield = 1024;
  Executor& self = Of(warp);
  const bool is_patient = ++self.polls_ % kPollsPerYield != 0;
  if (self.shares_thread_) {
    // The block's other warps go first, unless they all wait at the barrier.
    if (is_patient && warp->next != self.head) return;
    self.paused_ = warp;
    Switch(warp, &self.scheduler_);
  } else if (!is_patient) {
    // What the warp waits for may have faulted, or be waiting for this core.
    if (self.grid_->fault->IsSet()) Switch(warp, &self.scheduler_);
    sched_yield();
  }
}

}  // namespace tripod::cpu
