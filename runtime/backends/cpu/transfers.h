// Copies, fills and operations on words, done by the calling thread.

#ifndef TRIPOD_RUNTIME_BACKENDS_CPU_TRANSFERS_H_
#define TRIPOD_RUNTIME_BACKENDS_CPU_TRANSFERS_H_

#include "runtime/core/backend/commands.h"

namespace tripod::cpu {

// These do the bytes from `first` to `end`, counted through all rows.
void CopyRange(const backend::Copy& copy, size_t first, size_t end);
void FillRange(const backend::Fill& fill, size_t first, size_t end);

// Returns false if it is a wait whose condition does not hold yet.
bool TryWordOperation(const backend::WordOperation& operation);

}  // namespace tripod::cpu

#endif  // TRIPOD_RUNTIME_BACKENDS_CPU_TRANSFERS_H_
