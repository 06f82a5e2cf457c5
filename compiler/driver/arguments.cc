// The arguments that hipcc and hiprtc give to clang's driver, and their changes to its jobs.

#include "compiler/driver/arguments.h"

#include <hip/hip_version.h>

#include <algorithm>
#include <array>
#include <format>

namespace tripod {
namespace {

void EraseWithValue(Arguments& arguments, std::string_view option) {
  for (auto found = arguments.begin();
       (found = std::ranges::find(arguments, option)) != arguments.end();) {
    arguments.erase(found, found + 2);
  }
}

// Before the user's options, which may override them.
void Prepend(Arguments& job, const Arguments& added) {
  job.insert(job.begin() + 1, added.begin(), added.end());
}

void AddFeatures(Arguments& job, std::initializer_list<const char*> features) {
  for (const char* feature : features) Prepend(job, {"-target-feature", feature});
}

constexpr std::array kWaveMacros = {"__AMDGCN_WAVEFRONT_SIZE", "__AMDGCN_WAVEFRONT_SIZE__"};

void HideWaveSize(Arguments& job) {
  for (const char* macro : kWaveMacros) Prepend(job, {"-U", macro});
}

}  // namespace

// Host code is built against the system's C and C++ libraries, unless the user names others.
Arguments DriverArguments(const std::filesystem::path& prefix, const Arguments& ours,
                          const Arguments& user) {
  Arguments arguments = {prefix / "bin/hipcc", "--driver-mode=g++", "--no-default-config",
                         "--start-no-unused-arguments", "--target=x86_64-linux-gnu",
                         "--gcc-toolchain=/usr", "--sysroot=/", "-nogpulib", "-nogpuinc",
                         "-no-hip-rt", "--no-offload-new-driver", "--rocm-path=" + prefix.string(),
                         std::format("--hip-version={}.{}.{}", HIP_VERSION_MAJOR, HIP_VERSION_MINOR,
                                     HIP_VERSION_PATCH),
                         "-D__HIP_PLATFORM_AMD__",
                         // ROCm 6's clang accepts this, and its libraries have it.
                         "-Wno-error=missing-template-arg-list-after-template-kw", "-isystem",
                         prefix / "include"};
  arguments.insert(arguments.end(), ours.begin(), ours.end());
  arguments.emplace_back("--end-no-unused-arguments");
  arguments.insert(arguments.end(), user.begin(), user.end());
  return arguments;
}

Arguments DeviceArguments(const std::filesystem::path& prefix, const Arguments& user,
                          const std::string& source, const std::string& output) {
  Arguments arguments = DriverArguments(
      prefix, {"--offload-device-only", "--offload-arch=gfx900", "--no-gpu-bundle-output"}, user);
  // printf stays a call, for each target to lower. -O2 only asks for IR that is fit to optimise.
  // The names of blocks say where loops end.
  arguments.insert(arguments.end(), {"-Qunused-arguments", "-O2", "-fno-builtin-printf",
                                     "-fno-discard-value-names", "-emit-llvm", "-c", "-Xclang",
                                     "-disable-llvm-passes", "-o", output, "-x", "hip", source});
  return arguments;
}

Arguments DeviceDependencyFile(const std::string& path) {
  return {"-Xclang", "-dependency-file", "-Xclang", path};
}

void AdjustForHip(Arguments& job, bool relocatable) {
  const bool is_device = std::ranges::contains(job, "-fcuda-is-device");
  // gfx900 was only for the driver's sake: no processor's macros or features may show.
  EraseWithValue(job, is_device ? "-target-cpu" : "-aux-target-cpu");
  if (is_device) EraseWithValue(job, "-aux-target-cpu");
  if (!is_device) HideWaveSize(job);
  Arguments added = {"-disable-pragma-debug-crash"};
  if (std::ranges::none_of(job,
                           [](const auto& each) { return each.starts_with("-ffp-contract="); }))
    added.emplace_back("-ffp-contract=on");
  if (relocatable) added.emplace_back("-fgpu-rdc");
  Prepend(job, added);
  if (is_device && std::ranges::contains(job, "-ffast-math"))
    job.emplace_back("-fdenormal-fp-math-f32=preserve-sign");
}

void AdjustForProcessor(Arguments& job, const AmdProcessor* processor) {
  if (!processor) {
    // All processors have these, but for the last, which only admits ballot_w32.
    AddFeatures(job, {"+ci-insts", "+gfx8-insts", "+gfx9-insts", "+16-bit-insts", "+dpp",
                      "+s-memrealtime", "+wavefrontsize32"});
    return;
  }
  Prepend(job, {"-target-cpu", std::string(processor->name),
                std::format("-D__TRIPOD_WARP_SIZE={}", processor->wave_size())});
  // Such a header was precompiled with no processor, and only saves time.
  if (std::ranges::contains(job, "-fno-validate-pch")) EraseWithValue(job, "-include-pch");
}

void AdjustForSpirv(Arguments& job) {
  AdjustForProcessor(job, nullptr);
  AddFeatures(job, {"+dot1-insts", "+dot2-insts", "+dot7-insts", "+dot10-insts"});
  HideWaveSize(job);
}

void DefineWaveSize(Arguments& job, uint32_t lanes) {
  job.push_back(std::format("-D__TRIPOD_WARP_SIZE={}", lanes));
  for (const char* macro : kWaveMacros) job.push_back(std::format("-D{}={}", macro, lanes));
}

}  // namespace tripod
