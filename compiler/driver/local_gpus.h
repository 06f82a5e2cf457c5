// The AMD GPUs of this machine.

#ifndef TRIPOD_COMPILER_DRIVER_LOCAL_GPUS_H_
#define TRIPOD_COMPILER_DRIVER_LOCAL_GPUS_H_

#include "formats/amd_target.h"

namespace tripod {

// As the kernel's driver lists them, so that no device is opened.
Processors LocalGpus();

}  // namespace tripod

#endif  // TRIPOD_COMPILER_DRIVER_LOCAL_GPUS_H_
