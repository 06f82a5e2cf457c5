// The contract between kernels lowered for the CPU and the CPU back end of the runtime.

#ifndef TRIPOD_DEVICE_LIB_TARGETS_CPU_ABI_H_
#define TRIPOD_DEVICE_LIB_TARGETS_CPU_ABI_H_

#include <stddef.h>
#include <stdint.h>

namespace tripod::cpu {

// Precompiled code with another version is passed over in favour of the portable image.
inline constexpr uint32_t kAbiVersion = 1;

// Shared memory, and the start of its dynamic part, are aligned to this many bytes.
inline constexpr uint32_t kSharedAlignment = 128;

inline constexpr uint32_t kSharedBytes = 64 << 10;

// A warp's stack has this size, and is aligned to it.
inline constexpr size_t kStackBytes = 16 << 20;

struct Block;
struct Observation;
struct Range;

inline constexpr uint32_t kNoThread = UINT32_MAX;

// Where a suspended coroutine goes on. It keeps everything else on its own stack.
struct Continuation {
  void* stack;
  void* code;
  void* rbp;
  void* rbx;
};

// The warps of a block that have not returned form a ring. Those from Block::head up to the
// running one wait at the barrier, so passing control to `next` is all that a barrier has to do.
struct alignas(64) Warp {
  Continuation continuation;
  Warp* next;
  Warp* previous;
  Block* block;
  uint32_t index;
  union {
    uint32_t thread;  // The one that fails or frees, by its index in the block, if the kernel says.
    uint32_t spins;   // For `relax`: the iterations so far of a loop that only waits, or 0.
  };
};

// What kernels ask of the runtime.
struct Services {
  // `arguments` holds the values in order, each at its natural alignment.
  int (*print)(const char* format, const void* arguments);
  // Ends the launch, without returning. `condition` is null for a trap.
  void (*fail)(Warp* warp, const char* condition, const char* file, uint32_t line,
               const char* function);
  // Called each time round a loop that polls memory.
  void (*relax)(Warp* warp);
  uint64_t (*nanoseconds)();
  // Only observed kernels use the rest.
  void (*observe)(Warp* warp);  // After filling in Block::seen.
  void* (*allocate)(Warp* warp, size_t bytes);
  void (*release)(Warp* warp, void* pointer);
};

// One for each thread that runs kernels, refilled for each block.
struct Block {
  const void* arguments;
  void* shared;
  void* dynamic_shared;
  const Services* services;
  uint32_t id[3];
  uint32_t size[3];
  uint32_t grid[3];
  uint32_t threads;
  Warp* head;
  Warp* scheduler;  // Resumed when the last warp returns.
  uint32_t* grid_counter;
  uint32_t unit;
  // Of a counting barrier: while warps arrive, and while they leave.
  uint32_t running_count;
  uint32_t final_count;
  // Only observed kernels use the rest.
  uint32_t hidden;  // The high bits of hidden addresses.
  const Range* valid;
  Observation* seen;
};

// The symbol kKernelSymbol of a kernel's unit.
struct KernelDescriptor {
  uint32_t shared_bytes;
  // If set, `run` runs one warp as a coroutine. If not, it runs all warps of the block in turn.
  uint32_t suspends;
  uint32_t polls;
  // Blocks should run in the order that they have once this axis and x have changed places.
  // Stored code may have padding here, which is zero.
  uint32_t block_axis;
  void (*run)(Warp* warp);
};
inline constexpr char kKernelSymbol[] = "__tripod_kernel";

// A uint32_t: the bytes of a thread's variables that are not in registers. It is absent for 0.
inline constexpr char kPrivateBytesSymbol[] = "__tripod_private_bytes";

// The symbol kImportsSymbol lists what a kernel needs from its group's unit, up to a null name.
// The runtime fills in the addresses.
struct Import {
  const char* name;
  void* address;
};
inline constexpr char kImportsSymbol[] = "__tripod_imports";

// A group's unit exports its state under this prefix, apart from the C library's names.
inline constexpr char kStatePrefix[] = "state.";

// Suspends `from` and resumes `to`. Returns `from` once something resumes it. This is inlined, and
// declares every register lost, so a switch saves only live values and needs no call or return.
[[gnu::always_inline]] inline Warp* Switch(Warp* from, Warp* to) {
  static_assert(offsetof(Warp, continuation) == 0);
  asm volatile(
      "leaq 1f(%%rip), %%rax\n\t"
      "movq %%rsp, 0(%%rsi)\n\t"
      "movq %%rax, 8(%%rsi)\n\t"
      "movq %%rbp, 16(%%rsi)\n\t"
      "movq %%rbx, 24(%%rsi)\n\t"
      "movq 0(%%rdi), %%rsp\n\t"
      "movq 16(%%rdi), %%rbp\n\t"
      "movq 24(%%rdi), %%rbx\n\t"
      "jmpq *8(%%rdi)\n"
      "1:"
      : "+D"(to), "+S"(from)
      :
      : "memory", "cc", "rax", "rcx", "rdx", "r8", "r9", "r10", "r11", "r12", "r13", "r14", "r15",
        "xmm0", "xmm1", "xmm2", "xmm3", "xmm4", "xmm5", "xmm6", "xmm7", "xmm8", "xmm9", "xmm10",
        "xmm11", "xmm12", "xmm13", "xmm14", "xmm15", "xmm16", "xmm17", "xmm18", "xmm19", "xmm20",
        "xmm21", "xmm22", "xmm23", "xmm24", "xmm25", "xmm26", "xmm27", "xmm28", "xmm29", "xmm30",
        "xmm31", "k0", "k1", "k2", "k3", "k4", "k5", "k6", "k7");
  return to;
}

}  // namespace tripod::cpu

#endif  // TRIPOD_DEVICE_LIB_TARGETS_CPU_ABI_H_
