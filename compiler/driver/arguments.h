// The arguments that hipcc and hiprtc give to clang's driver, and their changes to its jobs.

#ifndef TRIPOD_COMPILER_DRIVER_ARGUMENTS_H_
#define TRIPOD_COMPILER_DRIVER_ARGUMENTS_H_

#include <filesystem>
#include <string>

#include "compiler/frontend/clang.h"
#include "formats/amd_target.h"

namespace tripod {

// `prefix` is the installation. Clang does not complain if it has no use for one of `ours`.
Arguments DriverArguments(const std::filesystem::path& prefix, const Arguments& ours,
                          const Arguments& user);

// For the one job that compiles `source` to the bitcode of a portable image.
Arguments DeviceArguments(const std::filesystem::path& prefix, const Arguments& user,
                          const std::string& source, const std::string& output);

// Has that job list what it reads in `path`: clang's driver ignores -MF for a device.
Arguments DeviceDependencyFile(const std::string& path);

// Changes a job that compiles HIP, for either side.
void AdjustForHip(Arguments& job, bool relocatable);

// After that, these give a device's job a processor, or else what any image may use.
void AdjustForProcessor(Arguments& job, const AmdProcessor* processor);
void AdjustForSpirv(Arguments& job);

// Makes the wave's size a constant, on either side.
void DefineWaveSize(Arguments& job, uint32_t lanes);

}  // namespace tripod

#endif  // TRIPOD_COMPILER_DRIVER_ARGUMENTS_H_
