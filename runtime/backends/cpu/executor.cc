// Runs blocks of a kernel on the calling thread.

#include "runtime/backends/cpu/executor.h"

#include <immintrin.h>
#include <pthread.h>
#include <sched.h>

#include <algorithm>
#include <utility>

#include "runtime/backends/cpu/ieee_mode.h"

namespace tripod::cpu {
namespace {

[[gnu::target("avx")]] void ClearUpperHalves() { _mm256_zeroupper(); }

struct ThreadState {
  SignalStack signal_stack;
  Executor own;
  Executor* running = nullptr;
};

// Not thread_local: the main thread may run kernels from destructors that come after those.
const pthread_key_t kThreadKey = [] {
  pthread_key_t key = 0;
  pthread_key_create(&key, [](void* state) { delete static_cast<ThreadState*>(state); });
  return key;
}();

ThreadState& ThisThread() {
  if (!pthread_getspecific(kThreadKey)) pthread_setspecific(kThreadKey, new ThreadState);
  return *static_cast<ThreadState*>(pthread_getspecific(kThreadKey));
}

class KernelMode {
 public:
  explicit KernelMode(Executor* executor) { thread_.running = executor; }
  KernelMode(const KernelMode&) = delete;
  ~KernelMode() {
    thread_.running = nullptr;

    if (__builtin_cpu_supports("avx")) ClearUpperHalves();
  }

 private:
  ThreadState& thread_ = ThisThread();
  IeeeMode ieee_;
};

}  // namespace

Executor& Executor::OfThisThread() { return ThisThread().own; }

Executor* Executor::Running() {
  const auto* state = static_cast<ThreadState*>(pthread_getspecific(kThreadKey));
  return state ? state->running : nullptr;
}

Executor::Executor() : Block() {
  scheduler = &scheduler_;
  for (uint32_t i = 0; i < kMostWarps; ++i) warps_[i] = {.block = this, .index = i};
}

void Executor::Run(const Grid& launch, uint64_t first, uint64_t end) {
  if (!Prepare(launch, first)) return;
  left_ = end - first;
  if (const KernelMode mode(this); launch.kernel->suspends == 0) {
    Begin(0, RunPlainBlocks);
    Switch(&scheduler_, warps_.data());
  } else {
    do {
      BeginCoroutines();
      Switch(&scheduler_, head);
    } while (signal_.number == 0 && Step());
  }
  if (signal_.number != 0) ReportSignal();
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
  {
    const KernelMode mode(this);
    Switch(&scheduler_, std::exchange(paused_, nullptr));
  }
  if (signal_.number != 0) ReportSignal();
  if (!paused_ && grid_->is_observed) observer_->End();
  return paused_ != nullptr;
}

bool Executor::Prepare(const Grid& launch, uint64_t first) {
  if (launch.fault->IsSet()) return false;
  grid_ = &launch;
  services = &ServicesFor(launch);
  signal_ = {};
  polling_since_.reset();
  arguments = launch.arguments;
  grid_counter = launch.counter;
  unit = static_cast<uint32_t>(sched_getcpu()) % launch.units;
  std::ranges::copy(launch.block, size);
  std::ranges::copy(launch.size, grid);
  threads = size[0] * size[1] * size[2];
  axes_ = {0, 1, 2};
  std::swap(axes_[0], axes_.at(launch.kernel->block_axis));
  for (const uint32_t axis : axes_) {
    id[axis] = first % grid[axis];
    first /= grid[axis];
  }

  warp_count_ =
      launch.kernel->suspends != 0 ? (threads + launch.warp_size - 1) / launch.warp_size : 1;
  for (; stack_count_ < warp_count_; ++stack_count_) {
    stacks_[stack_count_] = Mapping(kStackBytes, /*alignment=*/kStackBytes);
    if (!stacks_[stack_count_].start()) break;
  }
  const size_t shadow_bytes = launch.checks.Has(check::kInit) ? kSharedShadow : 0;
  if (!shared_.start()) shared_ = Mapping(kSharedBytes + kSharedAlignment + shadow_bytes);
  if (!shared_.start() || stack_count_ < warp_count_) {
    launch.fault->Set({.code = Code::kOutOfMemory, .message = "no memory for a kernel's stacks"});
    return false;
  }
  shared = shared_.start();
  dynamic_shared =
      shared_.start() + ((launch.kernel->shared_bytes + kSharedAlignment - 1) & -kSharedAlignment);
  if (!launch.is_observed) return true;
  if (!observer_) observer_ = std::make_unique<Observer>();
  observer_->BeginLaunch(launch, *this);
  observer_->Begin();
  return true;
}

// Makes a warp start in `function`, as if that were called with the warp.
void Executor::Begin(uint32_t index, void (*function)(Warp*)) {
  // Stacks start at different offsets, or their tops would compete for the same cache sets.
  constexpr size_t kStagger = 4096 + (9 * 64);
  std::byte* top = stacks_[index].start() + kStackBytes - (index * kStagger);
  warps_[index].thread = kNoThread;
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
  if (grid_->is_observed) observer_->End();
  if (--left_ == 0 || grid_->fault->IsSet()) return false;
  for (const uint32_t axis : axes_) {
    if (++id[axis] != grid[axis]) break;
    id[axis] = 0;
  }
  if (grid_->is_observed) observer_->Begin();
  return true;
}

// It never returns, which sanitizers would take for ever deeper calls.
[[clang::disable_sanitizer_instrumentation]] void Executor::RunPlainBlocks(Warp* warp) {
  Executor& self = Of(warp);
  const auto run = self.grid_->kernel->run;
  do {
    run(warp);
  } while (self.Step());
  Switch(warp, &self.scheduler_);
}

}  // namespace tripod::cpu
