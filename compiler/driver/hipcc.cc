// hipcc. Clang's driver plans and runs the host's build. Its jobs for HIP sources, and its
// link, get their device code here.

#include "compiler/driver/hipcc.h"

#include <hip/hip_version.h>
#include <llvm/Support/PrettyStackTrace.h>

#include <algorithm>
#include <cstdio>
#include <print>
#include <set>

#include "compiler/driver/arguments.h"
#include "compiler/driver/device_link.h"
#include "compiler/driver/fat_binary.h"
#include "compiler/driver/hip_source.h"
#include "compiler/driver/listings.h"
#include "compiler/driver/options.h"
#include "compiler/ir/guard.h"
#include "support/file.h"

namespace tripod {
namespace {

constexpr char kHelp[] = R"(usage: hipcc [options] files...

Compiles .hip, .cu, .cpp, .cc and .cxx files as HIP, and links them with objects and archives.
It takes clang's options, optimises with -O3 unless told otherwise, and adds:

  --offload-arch=TARGET  also store precompiled code for gfx900 to gfx1201, sm_70 to sm_90, or x86-64 to
                         x86-64-v4; a source that asks for its processor is built for each gfx named
  --no-portable-image    store only that precompiled code
  --no-combine-atomics   never add a warp's floats up before an atomic addition
  --device-math=TIER     rounded, accurate (the default) or fast: the error of math functions
  --genco                write only the device code, as a code object for hipModuleLoad
  --cuda-device-only -S  write the device code's assembly, or with -emit-llvm its IR
  --offload-compress     compress the device code
  -fgpu-rdc              let device code use other files' functions and variables; link with it too

With HIP_PLATFORM=nvidia, it runs nvcc instead.
)";

bool Report(const Status& status) {
  if (!status && !status.error().message.empty()) {
    std::println(stderr, "hipcc: error: {}", status.error().message);
  }
  return status.has_value();
}

Program ProgramNamed(const std::filesystem::path& path) {
  const std::string name = path.filename();
  if (name.ends_with("clang++")) return Program::kClangCxx;
  if (name.ends_with("clang-cpp")) return Program::kClangCpp;
  return name.ends_with("clang") ? Program::kClang : Program::kHipcc;
}

Status WriteListings(const HipccOptions& options, std::span<const DeviceModule> modules) {
  const auto texts =
      ListDeviceCode(modules, options.image, options.bitcode ? Listing::kIr : Listing::kAssembly);
  if (!texts) return Propagate(texts);
  if (!options.output.empty()) {
    std::string all;
    for (const Text& text : *texts)
      all += texts->size() == 1 ? text.contents : Bundled(text.id, text.contents);
    return WriteOutput(options.output, all);
  }
  const std::string stem = std::filesystem::path(options.sources.front()).stem();
  for (const Text& text : *texts) {
    if (Status written = WriteFile(text.FileName(stem), text.contents); !written) return written;
  }
  return {};
}

Status WriteCodeObject(Command& command) {
  HipccOptions& options = command.options;
  Arguments added = options.dependency_options;
  added.emplace_back("-fuse-cuid=hash");
  if (!options.early_phase.empty()) added.push_back(options.early_phase);
  std::vector<DeviceModule> all;
  for (const std::string& source : options.sources) {
    auto modules = HipSource(command, source).CompileForDevice(added);
    if (!modules) return Propagate(modules);
    for (DeviceModule& module : *modules) module.source = source;
    std::ranges::move(*modules, std::back_inserter(all));
  }
  if (options.early_phase == "-E")
    return WriteOutput(options.output, all.size() == 1 ? all.front().bytes : BundleTexts(all));
  if (!options.early_phase.empty()) return {};
  if (options.as_text) return WriteListings(options, all);
  if (!options.bitcode) {
    if (Status saved = SaveTemporaries(all, options, options.sources.front()); !saved) return saved;
  }
  const bool is_bare = !options.bundled && options.image.named.size() == 1 &&
                       options.image.named[0].starts_with("gfx");
  return (options.bitcode ? LabelAsOne(all)
          : is_bare       ? BuildCodeObject(all, options.image.named[0])
                          : BuildFatBinary(all, options.image, options.warnings))
      .and_then([&](const std::string& code) { return WriteOutput(options.output, code); });
}

Status AddDeviceObject(Command& command, Arguments& arguments) {
  return LinkDeviceCode(arguments, command.options)
      .and_then([&](const std::string& object) -> Status {
        if (object.empty()) return {};
        const std::string path = command.folder / "device.o";
        arguments.insert(std::ranges::find(arguments, "-lamdhip64"), path);
        return WriteFile(path, object);
      });
}

Status Prepare(Command& command, Job& job) {
  if (job.kind == Job::kLink && command.options.links_device_code)
    return AddDeviceObject(command, job.arguments);
  if (job.kind != Job::kCompile || !job.Has("-aux-triple")) return {};
  return HipSource(command, job.arguments.back()).Compile(job).transform([&] {
    job.kind = Job::kDone;
  });
}

int Run(Command& command) {
  if (command.options.device_only) return Report(WriteCodeObject(command)) ? 0 : 1;
  // Clang would say of each sanitizer that the device's side goes without.
  Arguments arguments = DriverArguments(
      command.prefix, {"--offload-host-only", "-Wno-option-ignored"}, command.options.host);
  if (command.options.links_runtime) {
    // Makefiles from before HIP 7 expect hiprtc to come with the runtime.
    const std::string libraries = command.prefix / "lib";
    arguments.insert(arguments.end(), {"-L" + libraries, "-lamdhip64",
                                       "-Wl,--push-state,--as-needed,-lhiprtc,--pop-state",
                                       "-Xlinker", "-rpath", "-Xlinker", libraries});
  }
  return RunDriver(arguments, [&](Job& job) { return Report(Prepare(command, job)); });
}

}  // namespace

int RunHipcc(const std::filesystem::path& prefix, const Arguments& arguments) {
  Result<HipccOptions> options =
      ParseHipccOptions({arguments.begin() + 1, arguments.end()}, ProgramNamed(arguments.front()));
  Result<TemporaryFolder> folder = TemporaryFolder::Create();
  if (!options || !folder) {
    Report(options ? Propagate(folder) : Propagate(options));
    return 1;
  }
  if (options->help) {
    std::fputs(kHelp, stdout);
    return 0;
  }
  if (options->version) {
    std::println("HIP version: {}.{}.{}-tripod", HIP_VERSION_MAJOR, HIP_VERSION_MINOR,
                 HIP_VERSION_PATCH);
    std::fflush(stdout);
  }
  llvm::setBugReportMsg("hipcc: error: the compiler crashed, which is a fault in Tripod\n");
  llvm::EnablePrettyStackTrace();
  Command command = {.prefix = prefix, .options = *std::move(options), .folder = *folder / ""};
  int status = 1;
  Report(RunGuardedOnLargeStack([&] { status = Run(command); }));
  std::set<std::string_view> given;
  for (const std::string& warning : command.options.warnings) {
    if (!command.options.quiet && given.insert(warning).second)
      std::println(stderr, "hipcc: warning: {}", warning);
  }
  return status;
}

}  // namespace tripod
