// The CPU's warp-level operations. They are linked in after vectorisation, and run once per warp.
// Those that suspend return the running warp, which saves reloading it from the stack.

#include "device_lib/targets/cpu_abi.h"
#include "device_lib/targets/cpu_sites.h"

using tripod::cpu::Block;
using tripod::cpu::Site;
using tripod::cpu::Warp;

namespace {

// Takes `warp` out of a ring of two or more.
void Unlink(Warp* warp) {
  warp->previous->next = warp->next;
  warp->next->previous = warp->previous;
  if (warp->block->head == warp) warp->block->head = warp->next;
}

}  // namespace

extern "C" {

Warp* __tripod_cpu_barrier(Warp* warp) { return Switch(warp, warp->next); }

// These go before and after a barrier, where the head is the first both to arrive and to leave.
void __tripod_cpu_add_count(Warp* warp, uint32_t count) {
  Block* block = warp->block;
  block->running_count = (warp == block->head ? 0 : block->running_count) + count;
}

uint32_t __tripod_cpu_read_count(Warp* warp) {
  Block* block = warp->block;
  if (warp == block->head) block->final_count = block->running_count;
  return block->final_count;
}

uint64_t __tripod_cpu_nanoseconds(Warp* warp) { return warp->block->services->nanoseconds(); }

// Lets the other warps that have not reached the barrier run first.
Warp* __tripod_cpu_yield(Warp* warp, uint32_t spins) {
  warp->spins = spins;
  Block* block = warp->block;
  Warp* next = warp->next;
  block->services->relax(warp);
  if (next == block->head) return warp;
  Unlink(warp);
  warp->next = block->head;
  warp->previous = block->head->previous;
  warp->previous->next = warp;
  warp->next->previous = warp;
  return Switch(warp, next);
}

// Ends a coroutine.
void __tripod_cpu_exit(Warp* warp) {
  Warp* next = warp->next;
  if (next == warp) {
    next = warp->block->scheduler;
  } else {
    Unlink(warp);
  }
  Switch(warp, next);
  __builtin_unreachable();
}

void __tripod_cpu_fail(Warp* warp, uint32_t thread, const char* condition, const char* file,
                       uint32_t line, const char* function) {
  warp->thread = thread;
  warp->block->services->fail(warp, condition, file, line, function);
}

void __tripod_cpu_observe(Warp* warp, const Site* site, uint64_t mask, const uint64_t* bases,
                          int64_t stride, uint32_t row_shift, uint32_t index) {
  Block* block = warp->block;
  *block->seen = {site, mask, bases, stride, row_shift, index};
  block->services->observe(warp);
}

void* __tripod_cpu_allocate(Warp* warp, uint32_t /*thread*/, size_t bytes) {
  return warp->block->services->allocate(warp, bytes);
}

void __tripod_cpu_release(Warp* warp, uint32_t thread, void* pointer) {
  warp->thread = thread;
  warp->block->services->release(warp, pointer);
}

int __tripod_cpu_print(Warp* warp, uint32_t /*thread*/, const char* format, const void* arguments,
                       uint32_t /*words*/, bool /*needs_result*/) {
  return warp->block->services->print(format, arguments);
}

}  // extern "C"
