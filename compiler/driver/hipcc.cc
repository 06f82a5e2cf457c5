// hipcc. Clang's driver plans and runs the host's build. Just before it compiles a HIP source, a
// second driver compiles that source for the device, and the result is handed to the host's job.

#include "compiler/driver/hipcc.h"

#include <hip/hip_version.h>

#include <algorithm>
#include <cstdio>
#include <print>

#include "compiler/bundle/relocatable.h"
#include "compiler/driver/arguments.h"
#include "compiler/driver/device_link.h"
#include "compiler/driver/fat_binary.h"
#include "compiler/driver/options.h"
#include "compiler/ir/guard.h"
#include "support/file.h"

namespace tripod {
namespace {

constexpr char kHelp[] = R"(usage: hipcc [options] files...

Compiles .hip, .cu, .cpp, .cc and .cxx files as HIP, and links them with objects and archives.
It takes clang's options, optimises with -O3 unless told otherwise, and adds:

  --offload-arch=TARGET  also store ready code for sm_70 to sm_90, x86-64, or x86-64-v2 to -v4
  --no-portable-image    store only that ready code
  --no-combine-atomics   never add a warp's floats up before an atomic addition
  --genco                write only the device code, as a code object for hipModuleLoad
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
  return name.ends_with("clang") ? Program::kClang : Program::kHipcc;
}

class Hipcc {
 public:
  Hipcc(std::filesystem::path prefix, HipccOptions options, TemporaryFolder folder)
      : prefix_(std::move(prefix)), options_(std::move(options)), folder_(std::move(folder)) {}

  int Run() {
    if (options_.device_only) return Report(WriteCodeObject()) ? 0 : 1;
    Arguments arguments = DriverArguments(prefix_, {"--offload-host-only"}, options_.host);
    if (options_.links_runtime) {
      // Makefiles from before HIP 7 expect hiprtc to come with the runtime.
      const std::string libraries = prefix_ / "lib";
      arguments.insert(arguments.end(), {"-L" + libraries, "-lamdhip64",
                                         "-Wl,--push-state,--as-needed,-lhiprtc,--pop-state",
                                         "-Xlinker", "-rpath", "-Xlinker", libraries});
    }
    return RunDriver(arguments, [&](Job& job) { return Report(Prepare(job)); });
  }

 private:
  Status Prepare(Job& job) {
    Arguments& arguments = job.arguments;
    if (job.kind == Job::kLink && options_.links_device_code) return AddDeviceObject(arguments);
    if (job.kind != Job::kCompile || !std::ranges::contains(arguments, "-aux-triple")) return {};

    const std::string source = arguments.back();
    Adjust(arguments);
    const auto generates_code = [](std::string_view each) {
      return each == "-S" || each.starts_with("-emit-");
    };
    if (options_.host_only || std::ranges::none_of(arguments, generates_code)) return {};
    if (source == "-")
      return Fail(Code::kNotSupported,
                  "HIP source is read twice, so it cannot come from standard input");

    const auto identity = std::ranges::find_if(
        arguments, [](const auto& each) { return each.starts_with("-cuid="); });
    return CompileForDevice(source, identity == arguments.end() ? "-fuse-cuid=none" : *identity)
        .and_then([&](const std::string& bitcode) { return Embed(bitcode, source, arguments); });
  }

  // What the host's and the device's compilations share.
  void Adjust(Arguments& job) const {
    AdjustForHip(job, options_.relocatable);
    job.insert(job.begin() + 1, {"-include", prefix_ / "include/hip/detail/prelude.h"});
  }

  // Clang makes what a file keeps to itself unique with `identity`, which both sides must share.
  Result<std::string> CompileForDevice(const std::string& source, const std::string& identity) {
    const std::string output = folder_ / "device.bc";
    Arguments arguments = DeviceArguments(prefix_, options_.device, source, output);
    arguments.push_back(identity);
    const int status = RunDriver(arguments, [&](Job& job) {
      Adjust(job.arguments);
      return true;
    });
    if (status != 0) return Fail(Code::kInvalidSource, "");
    return ReadFile(output);
  }

  Status WriteCodeObject() {
    std::vector<std::string> modules;
    for (const std::string& source : options_.sources) {
      Result<std::string> bitcode = CompileForDevice(source, "-fuse-cuid=hash");
      if (!bitcode) return Propagate(bitcode);
      modules.push_back(*std::move(bitcode));
    }
    if (options_.bitcode) return WriteFile(options_.output, modules.front());
    return BuildFatBinary(modules, options_.image).and_then([&](const std::string& bundle) {
      return WriteFile(options_.output, bundle);
    });
  }

  Status Embed(const std::string& bitcode, const std::string& source, Arguments& arguments) {
    const std::string path = folder_ / "embedded";
    if (options_.relocatable) {
      arguments.push_back("-fembed-offload-object=" + path);
      return WriteFile(path, WrapRelocatable(bitcode));
    }
    arguments.insert(arguments.end(), {"-fcuda-include-gpubinary", path});
    const Result<std::string> bundle = BuildFatBinary({&bitcode, 1}, options_.image);
    if (!bundle) return Fail(bundle.error().code, "{}: {}", source, bundle.error().message);
    return WriteFile(path, *bundle);
  }

  Status AddDeviceObject(Arguments& arguments) {
    return LinkDeviceCode(arguments, options_.image)
        .and_then([&](const std::string& object) -> Status {
          if (object.empty()) return {};
          const std::string path = folder_ / "device.o";
          arguments.insert(std::ranges::find(arguments, "-lamdhip64"), path);
          return WriteFile(path, object);
        });
  }

  std::filesystem::path prefix_;
  HipccOptions options_;
  TemporaryFolder folder_;
};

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
  for (const std::string& warning : options->warnings)
    std::println(stderr, "hipcc: warning: {}", warning);
  Hipcc hipcc(prefix, *std::move(options), *std::move(folder));
  int status = 1;
  Report(RunGuardedOnLargeStack([&] { status = hipcc.Run(); }));
  return status;
}

}  // namespace tripod
