// hipcc. Clang's driver plans and runs the host's build. Just before it compiles a HIP source, a
// second driver compiles that source for the device, and the result is handed to the host's job.

#include "compiler/driver/hipcc.h"

#include <hip/hip_version.h>
#include <llvm/ADT/STLExtras.h>
#include <unistd.h>

#include <algorithm>
#include <cstdio>
#include <cstring>
#include <iostream>
#include <print>

#include "compiler/driver/arguments.h"
#include "compiler/driver/device_link.h"
#include "compiler/driver/fat_binary.h"
#include "compiler/driver/options.h"
#include "compiler/ir/guard.h"
#include "formats/image.h"
#include "formats/relocatable.h"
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

// As clang's bundler writes a part of a text.
std::string Bundled(std::string_view id, std::string_view text) {
  return std::format(
      "\n// __CLANG_OFFLOAD_BUNDLE____START__ {0}\n{1}\n// __CLANG_OFFLOAD_BUNDLE____END__ {0}\n",
      id, text);
}

Status WriteOutput(const std::string& path, std::string_view text) {
  if (path != "-") return WriteFile(path, text);
  std::fwrite(text.data(), 1, text.size(), stdout);
  if (std::fflush(stdout) == 0) return {};
  return Fail(Code::kOperatingSystem, "cannot write to standard output: {}", std::strerror(errno));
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
    const auto has = [&](std::string_view word) { return std::ranges::contains(arguments, word); };
    const bool makes_code = std::ranges::any_of(arguments, [](std::string_view each) {
      return each == "-S" || each.starts_with("-emit-");
    });
    if (options_.host_only) return {};

    const auto identity = std::ranges::find_if(
        arguments, [](const auto& each) { return each.starts_with("-cuid="); });
    Arguments device = {identity == arguments.end() ? "-fuse-cuid=none" : *identity};
    if (has("-dependency-file")) {
      dependencies_.clear();
      job.dependencies = &dependencies_;
      device.emplace_back(has("-sys-header-deps") ? "-MD" : "-MMD");
      llvm::append_range(device, DeviceDependencyFile(folder_ / "device.d"));
      if (has("-MG")) device.insert(device.end(), {"-Xclang", "-MG"});
    }
    if (!makes_code) device.emplace_back(has("-fsyntax-only") ? "-fsyntax-only" : "-E");
    const std::string output = folder_ / "device.out";
    return RunForDevice(source, device, output).and_then([&]() -> Status {
      if (has("-E")) PutBeforeOutput(output, job);
      if (!makes_code) return {};
      return ReadFile(output).and_then(
          [&](const std::string& bitcode) { return Embed(bitcode, source, arguments); });
    });
  }

  // Tools such as ccache take the preprocessor's output for all that the compiler reads.
  void PutBeforeOutput(const std::string& device_text, Job& job) {
    const std::string host_text = folder_ / "host.out";
    const std::string output =
        std::exchange(*std::next(std::ranges::find(job.arguments, "-o")), host_text);
    job.finish = [=] {
      return Report(Both(ReadFile(device_text), ReadFile(host_text), [&](auto& device, auto& host) {
        return WriteOutput(output, Bundled(kPortableBundleId, device) +
                                       Bundled("host-x86_64-unknown-linux-gnu-", host));
      }));
    };
  }

  // What the host's and the device's compilations share.
  void Adjust(Arguments& job) const {
    AdjustForHip(job, options_.relocatable);
    job.insert(job.begin() + 1, {"-include", prefix_ / "include/hip/detail/prelude.h"});
  }

  // Clang makes what a file keeps to itself unique with a `cuid`, which both sides must share.
  Status RunForDevice(const std::string& source, const Arguments& added,
                      const std::string& output) {
    if (source == "-") {
      if (const Status kept = KeepStandardInput(); !kept) return kept;
    }
    Arguments arguments = DeviceArguments(prefix_, options_.device, source, output);
    arguments.insert(arguments.end(), added.begin(), added.end());
    const int status = RunDriver(arguments, [&](Job& job) {
      Adjust(job.arguments);
      job.dependencies = &dependencies_;
      return true;
    });
    if (source == "-") lseek(STDIN_FILENO, 0, SEEK_SET);
    if (status != 0) return Fail(Code::kInvalidSource, "");
    return {};
  }

  // Makes standard input a file, which each side can read.
  Status KeepStandardInput() {
    const std::string copy = folder_ / "input";
    const std::string text(std::istreambuf_iterator<char>(std::cin), {});
    return WriteFile(copy, text).and_then([&]() -> Status {
      if (std::freopen(copy.c_str(), "r", stdin)) return {};
      return Fail(Code::kOperatingSystem, "cannot read {}: {}", copy, std::strerror(errno));
    });
  }

  Status WriteCodeObject() {
    Arguments added = options_.dependency_options;
    added.emplace_back("-fuse-cuid=hash");
    const bool makes_code = options_.early_phase.empty();
    if (!makes_code) added.push_back(options_.early_phase);
    const std::string output = makes_code ? folder_ / "device.out" : options_.output;
    std::vector<std::string> modules;
    for (const std::string& source : options_.sources) {
      if (const Status ran = RunForDevice(source, added, output); !ran) return ran;
      if (!makes_code) continue;
      Result<std::string> bitcode = ReadFile(output);
      if (!bitcode) return Propagate(bitcode);
      modules.push_back(*std::move(bitcode));
    }
    if (!makes_code) return {};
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
  std::vector<std::string> dependencies_;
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
