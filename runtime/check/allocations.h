// Allocating and freeing in the arena, with all that the checks keep about memory.

#ifndef TRIPOD_RUNTIME_CHECK_ALLOCATIONS_H_
#define TRIPOD_RUNTIME_CHECK_ALLOCATIONS_H_

#include "runtime/check/arena.h"

namespace tripod::check {

// Opens what the wanted checks need. It is for one call.
Status Start();

// Null if there is no room.
void* Allocate(size_t bytes, Arena::Use use, uint32_t actor);
// Fails unless `pointer` starts an allocation of the heap's, or of another use, as is said.
bool Free(const void* pointer, bool of_heap, uint32_t actor);

// Reports these allocations of the host's, and all that is left on the heap.
void ReportLeaks(const std::vector<const void*>& starts);

}  // namespace tripod::check

#endif  // TRIPOD_RUNTIME_CHECK_ALLOCATIONS_H_
