// Runs clang on one source's device code: once if it does not ask which processor it is on, and
// else once for each processor.

#ifndef TRIPOD_COMPILER_DRIVER_DEVICE_PASSES_H_
#define TRIPOD_COMPILER_DRIVER_DEVICE_PASSES_H_

#include <filesystem>
#include <string>
#include <vector>

#include "compiler/driver/device_module.h"
#include "compiler/driver/options.h"
#include "compiler/frontend/clang.h"

namespace tripod {

// Those that a source is compiled for if it asks.
Result<Processors> ProcessorsFor(const ImageOptions& options);

class DevicePasses {
 public:
  // `job` has been through AdjustForHip. The passes write to `folder`, and print their diagnostics.
  DevicePasses(Job job, const ImageOptions& options, std::filesystem::path folder,
               std::vector<std::string>& warnings)
      : job_(std::move(job)), options_(options), folder_(std::move(folder)), warnings_(warnings) {}

  // A failure with no message has been printed.
  Result<std::vector<DeviceModule>> Run();
  Result<std::vector<DeviceModule>> RunForProcessors();

 private:
  struct Pass {
    Compiled compiled;
    DeviceModule module;
  };

  [[nodiscard]] Pass RunOne(const AmdProcessor* processor) const;

  Job job_;
  const ImageOptions& options_;
  std::filesystem::path folder_;
  std::vector<std::string>& warnings_;
};

}  // namespace tripod

#endif  // TRIPOD_COMPILER_DRIVER_DEVICE_PASSES_H_
