// Compiles one HIP source. A second driver plans the device's passes, whose result is handed to
// the host's job.

#include "compiler/driver/hip_source.h"

#include <llvm/ADT/STLExtras.h>

#include <algorithm>
#include <cstdio>
#include <cstring>
#include <iostream>

#include "compiler/driver/arguments.h"
#include "compiler/driver/fat_binary.h"
#include "compiler/driver/listings.h"
#include "formats/image.h"
#include "formats/relocatable.h"
#include "support/file.h"

namespace tripod {
namespace {

Status Conclude(const Compiled& compiled) {
  std::fputs(compiled.log.c_str(), stderr);
  if (compiled.succeeded) return {};
  return Fail(Code::kInvalidSource, "");
}

// It only spares other errors a second attempt.
bool MayWantWaveSize(std::string_view log) {
  return std::ranges::any_of(
      std::array{"warpSize", "__AMDGCN_WAVEFRONT_SIZE", "constant", "variable length"},
      [&](const char* words) { return log.contains(words); });
}

bool ChoosesCode(std::string_view argument) {
  return argument == "-S" || argument.starts_with("-emit-");
}

bool MakesCode(const Job& job) { return std::ranges::any_of(job.arguments, ChoosesCode); }

}  // namespace

HipSource::HipSource(Command& command, std::string path)
    : command_(command), path_(std::move(path)) {
  if (path_ == "-")
    input_.emplace(std::istreambuf_iterator<char>(std::cin), std::istreambuf_iterator<char>());
}

void HipSource::Adjust(Job& job) {
  AdjustForHip(job.arguments, command_.options.relocatable);
  job.arguments.insert(job.arguments.begin() + 1,
                       {"-include", command_.prefix / "include/hip/detail/prelude.h"});
  job.dependencies = &dependencies_;
  job.input = input_ ? &*input_ : nullptr;
}

Status HipSource::Plan(const Arguments& added) {
  Arguments arguments = DeviceArguments(command_.prefix, command_.options.device, path_,
                                        command_.folder / "device.out");
  llvm::append_range(arguments, added);
  RunDriver(arguments, [&](Job& job) {
    Adjust(job);
    if (std::string* listing = job.ValueOf("-dependency-file"))
      listing_ = std::exchange(*listing, command_.folder / "device.d");
    passes_.emplace(job, command_.options.image, command_.folder, command_.options.warnings);
    job.kind = Job::kDone;
    return true;
  });
  if (passes_) return {};
  return Fail(Code::kInvalidSource, "");
}

Result<std::vector<DeviceModule>> HipSource::CompileForDevice(const Arguments& added) {
  auto modules = Plan(added).and_then([&] { return passes_->Run(); });
  if (!modules || listing_.empty()) return modules;
  return ReadFile(command_.folder / "device.d")
      .and_then([&](const std::string& rule) { return WriteOutput(listing_, rule); })
      .transform([&] { return *std::move(modules); });
}

Status HipSource::Compile(Job host) {
  Adjust(host);
  if (!command_.options.host_only) {
    // Clang makes what a file keeps to itself unique with a `cuid`, which both sides must share.
    const auto identity = std::ranges::find_if(
        host.arguments, [](const auto& each) { return each.starts_with("-cuid="); });
    Arguments device = {identity == host.arguments.end() ? "-fuse-cuid=none" : *identity};
    if (host.Has("-dependency-file")) {
      device.emplace_back(host.Has("-sys-header-deps") ? "-MD" : "-MMD");
      llvm::append_range(device, DeviceDependencyFile("/dev/null"));
      if (host.Has("-MG")) device.insert(device.end(), {"-Xclang", "-MG"});
    }
    if (!MakesCode(host)) device.emplace_back(host.Has("-fsyntax-only") ? "-fsyntax-only" : "-E");
    auto modules = Plan(device).and_then([&] { return passes_->Run(); });
    if (!modules) return Propagate(modules);
    modules_ = *std::move(modules);
    if (host.Has("-E")) return Preprocess(host);
    if (const Status embedded = Embed(host); !embedded) return embedded;
  }
  const Compiled compiled = RunCompiler(host);
  if (compiled.succeeded || !MayWantWaveSize(compiled.log) || command_.options.image.spirv)
    return Conclude(compiled);
  return CompileWithWaveSize(host);
}

// Tools such as ccache take the preprocessor's output for all that the compiler reads.
Status HipSource::Preprocess(Job& host) {
  const std::string text = command_.folder / "host.out";
  const std::string output = std::exchange(*host.ValueOf("-o"), text);
  return Conclude(RunCompiler(host))
      .and_then([&] { return ReadFile(text); })
      .and_then([&](const std::string& own) {
        return WriteOutput(output,
                           BundleTexts(modules_) + Bundled("host-x86_64-unknown-linux-gnu-", own));
      });
}

Status HipSource::Embed(Job& host) {
  if (!MakesCode(host) || modules_.empty()) return {};
  const std::string path = command_.folder / "embedded";
  HipccOptions& options = command_.options;
  if (options.relocatable) {
    const std::string option = "-fembed-offload-object=" + path;
    if (!host.Has(option)) host.arguments.push_back(option);
    return Label(modules_).and_then([&](const std::vector<std::string>& bitcodes) {
      std::string section;
      for (const std::string& bitcode : bitcodes) section += WrapRelocatable(bitcode);
      return WriteFile(path, section);
    });
  }
  if (!host.Has(path))
    host.arguments.insert(host.arguments.end(), {"-fcuda-include-gpubinary", path});
  const Result<std::string> bundle = BuildFatBinary(modules_, options.image, options.warnings);
  if (!bundle) return Fail(bundle.error().code, "{}: {}", path_, bundle.error().message);
  return WriteFile(path, *bundle).and_then([&] {
    return SaveTemporaries(modules_, options, path_);
  });
}

// Before HIP 7, warpSize was a constant on the host too. If the host's code then depends on it,
// only processors of one size can serve that code.
Status HipSource::CompileWithWaveSize(Job& host) {
  bool has_changed = passes_ && !modules_.front().processor;
  if (has_changed) {
    auto modules = passes_->RunForProcessors();
    if (!modules) return Propagate(modules);
    modules_ = *std::move(modules);
  }
  const Result<Processors> processors = ProcessorsFor(command_.options.image);
  if (!processors) return Propagate(processors);
  const uint32_t lanes = (passes_ ? modules_.front().processor : processors->front())->wave_size();
  const auto differs = [&](const DeviceModule& each) {
    return each.processor->wave_size() != lanes;
  };
  if (MakesCode(host) && std::ranges::any_of(modules_, differs)) {
    const Result<std::string> code = HostCode(host, lanes);
    if (code && code.value() != HostCode(host, lanes == 32 ? 64 : 32).value_or("")) {
      std::erase_if(modules_, differs);
      has_changed = true;
      command_.options.warnings.push_back(
          std::format("{}: the host's code takes the size of a warp as a constant, so it will run "
                      "only with {} lanes",
                      path_, lanes));
    }
  }
  if (const Status embedded = has_changed ? Embed(host) : Status(); !embedded) return embedded;
  DefineWaveSize(host.arguments, lanes);
  return Conclude(RunCompiler(host));
}

Result<std::string> HipSource::HostCode(Job host, uint32_t lanes) const {
  const std::string output = command_.folder / "host.out";
  std::erase_if(host.arguments, [](const std::string& each) {
    return ChoosesCode(each) || each.starts_with("-debug-info-kind=");
  });
  *host.ValueOf("-o") = output;
  host.arguments.insert(host.arguments.end(), {"-emit-llvm-bc", "-disable-llvm-passes"});
  DefineWaveSize(host.arguments, lanes);
  if (RunCompiler(host).succeeded) return ReadFile(output);
  return Fail(Code::kInvalidSource, "");
}

std::string Bundled(std::string_view id, std::string_view text) {
  return std::format(
      "\n// __CLANG_OFFLOAD_BUNDLE____START__ {0}\n{1}\n// __CLANG_OFFLOAD_BUNDLE____END__ {0}\n",
      id, text);
}

std::string BundleTexts(std::span<const DeviceModule> modules) {
  std::string text;
  for (const DeviceModule& each : modules)
    text += Bundled(Tagged(kPortableBundleId, each.tag()), each.bytes);
  return text;
}

Status WriteOutput(const std::string& path, std::string_view text) {
  if (path != "-") return WriteFile(path, text);
  std::fwrite(text.data(), 1, text.size(), stdout);
  if (std::fflush(stdout) == 0) return {};
  return Fail(Code::kOperatingSystem, "cannot write to standard output: {}", std::strerror(errno));
}

}  // namespace tripod
