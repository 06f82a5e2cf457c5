// The CPU's warp-level operations. They are linked in after vectorisation, and run once per warp.
// Those that suspend return the running warp, which saves reloading it from the stack.

#include "device_lib/targets/cpu_abi.h"

using tripod::cpu::Block;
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

// Lets the other warps that have not reached the barrier run first.
Warp* __tripod_cpu_yield(Warp* warp) {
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

void __tripod_cpu_fail(Warp* warp, const char* condition, const char* file, uint32_t line,
                       const char* function) {
  warp->block->services->fail(warp, condition, file, line, function);
}

int __tripod_cpu_print(Warp* warp, const char* format, const void* arguments) {
  return warp->block->services->print(format, arguments);
}

}  // extern "C"
