// Runs blocks of a kernel on the calling thread.

#ifndef TRIPOD_RUNTIME_BACKENDS_CPU_EXECUTOR_H_
#define TRIPOD_RUNTIME_BACKENDS_CPU_EXECUTOR_H_

#include <array>
#include <chrono>
#include <memory>
#include <optional>
#include <string>

#include "runtime/backends/cpu/check/observer.h"
#include "runtime/backends/cpu/grid.h"
#include "runtime/backends/cpu/mapping.h"
#include "runtime/backends/cpu/signals.h"

namespace tripod::cpu {

// The stacks and shared memory for one block at a time. Kernels always run on stacks of their own,
// since a warp's private arrays are 32 or 64 times a thread's, and so that a fault can abandon
// them. The Block comes first, so that the services can find the rest from a warp.
class Executor : Block {
 public:
  static Executor& OfThisThread();

  // Call before each launch: the program may have replaced the handlers of signals.
  static void CatchFaults();

  Executor();

  // Runs the blocks with linear indices from `first` up to `end`, or until there is a fault.
  void Run(const Grid& launch, uint64_t first, uint64_t end);

  // For a block that shares its thread with others that it may wait for. After Start, each Resume,
  // on any thread, runs it until it waits. Both return false once it has ended.
  bool Start(const Grid& launch, uint64_t index);
  bool Resume();

 private:
  struct Signal {
    int number = 0;
    void* address = nullptr;
  };

  static Executor& Of(const Warp* warp) { return static_cast<Executor&>(*warp->block); }
  // The one whose kernel the calling thread is in, or null. Safe in a signal's handler.
  static Executor* Running();

  [[nodiscard]] RunningBlock running() const { return {.grid = grid_, .block = this}; }
  bool Prepare(const Grid& launch, uint64_t first);
  void Begin(uint32_t index, void (*function)(Warp*));
  void BeginCoroutines();
  bool Step();
  static void RunPlainBlocks(Warp* warp);

  // In services.cc.
  static const Services& ServicesFor(const Grid& launch);
  static void Fail(Warp* warp, const char* condition, const char* file, uint32_t line,
                   const char* function);
  static void Relax(Warp* warp);
  // Called now and then while a warp polls.
  void Watch(const Warp& warp, uint32_t spins);
  static void Abandon(Warp* warp) { Switch(warp, warp->block->scheduler); }
  // Makes a failure the device's. Pass a temporary, so that nothing is left to destroy on the stack
  // that is abandoned.
  bool Stops(const Status& status);
  void Announce(const Error& error) const;

  // In faults.cc.
  void ReportSignal();
  [[nodiscard]] bool HasOverflowed() const;
  [[nodiscard]] std::optional<std::string> FindCulprit() const;

  std::array<Warp, kMostWarps> warps_;
  Warp scheduler_ = {};
  std::array<Mapping, kMostWarps> stacks_;
  Mapping shared_;
  std::unique_ptr<Observer> observer_;
  const Grid* grid_ = nullptr;
  Warp* paused_ = nullptr;
  Signal signal_;
  uint64_t left_ = 0;
  std::array<uint32_t, 3> axes_ = {};  // Of the grid, from the one that changes fastest.
  uint32_t warp_count_ = 0;
  uint32_t stack_count_ = 0;
  uint32_t polls_ = 0;
  // When the block was first seen to poll, and each warp to spin in its present loop.
  std::optional<std::chrono::steady_clock::time_point> polling_since_;
  std::array<std::chrono::steady_clock::time_point, kMostWarps> spinning_since_;
  bool shares_thread_ = false;
};

}  // namespace tripod::cpu

#endif  // TRIPOD_RUNTIME_BACKENDS_CPU_EXECUTOR_H_
