// Compiles one HIP source, for both sides or for the device alone.

#ifndef TRIPOD_COMPILER_DRIVER_HIP_SOURCE_H_
#define TRIPOD_COMPILER_DRIVER_HIP_SOURCE_H_

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "compiler/driver/device_module.h"
#include "compiler/driver/device_passes.h"
#include "compiler/driver/options.h"
#include "compiler/frontend/clang.h"

namespace tripod {

// What the sources of one command share.
struct Command {
  std::filesystem::path prefix;
  HipccOptions options;
  std::filesystem::path folder;  // For temporary files.
};

// Diagnostics are printed, and then a failure has no message. Warnings go to the command's.
class HipSource {
 public:
  HipSource(Command& command, std::string path);

  // Does a job that clang's driver has planned for the host.
  Status Compile(Job host);

  // `added` are further options for the driver.
  Result<std::vector<DeviceModule>> CompileForDevice(const Arguments& added);

 private:
  void Adjust(Job& job);
  Status Plan(const Arguments& added);
  Status Preprocess(Job& host);
  Status Embed(Job& host);
  Status CompileWithWaveSize(Job& host);
  Result<std::string> HostCode(Job host, uint32_t lanes) const;

  Command& command_;
  std::string path_;
  std::optional<std::string> input_;
  FilesRead dependencies_;
  std::optional<DevicePasses> passes_;
  std::vector<DeviceModule> modules_;
  std::string listing_;  // Where the device's dependencies go, if anywhere.
};

// A text as clang's bundler marks it.
std::string Bundled(std::string_view id, std::string_view text);
// Preprocessed texts, joined so.
std::string BundleTexts(std::span<const DeviceModule> modules);

// Takes "-" for standard output.
Status WriteOutput(const std::string& path, std::string_view text);

}  // namespace tripod

#endif  // TRIPOD_COMPILER_DRIVER_HIP_SOURCE_H_
