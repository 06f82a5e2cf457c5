// Which bits of device memory have been set, and which hold the results of those that had not.

#ifndef TRIPOD_RUNTIME_CHECK_UNSET_MEMORY_H_
#define TRIPOD_RUNTIME_CHECK_UNSET_MEMORY_H_

#include <cstddef>
#include <cstdint>
#include <functional>

#include "runtime/check/finding.h"

// Kernels keep the same shadow: see device_lib/targets/cpu_sites.h. Memory that is not hidden has
// none, and these pass over it.
namespace tripod::check::unset_memory {

void MarkAsSet(const void* start, size_t bytes);

// For a copy by `actor`. One to the host reports the results that came from unset values. Bytes
// that were merely never written, such as padding, may be copied anywhere.
void Copy(const void* to, const void* from, size_t bytes, uint32_t actor);

// A kernel's `actor` has stored unset bits. Unless they may be padding, that is a finding once the
// host can see them.
void NoteStore(uint64_t address, size_t bytes, bool may_be_padding, uint32_t actor,
               const std::function<Finding()>& describe);

}  // namespace tripod::check::unset_memory

#endif  // TRIPOD_RUNTIME_CHECK_UNSET_MEMORY_H_
