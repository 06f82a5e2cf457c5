// Which of AMD's processors a device should present itself as.

#ifndef TRIPOD_RUNTIME_CORE_PROCESSORS_H_
#define TRIPOD_RUNTIME_CORE_PROCESSORS_H_

#include "formats/amd_target.h"

namespace tripod {

// The bundles that the program has registered. Neither call reads one.
void NoteBundle(const void* bundle);
void ForgetBundle(const void* bundle);

// The processors that those were built for, and the stand-ins. First come those that can run the
// most bundles, then those that the most name, and then those of 32 lanes.
Processors RankProcessors();

}  // namespace tripod

#endif  // TRIPOD_RUNTIME_CORE_PROCESSORS_H_
