// Runs clang on one source's device code.

#include "compiler/driver/device_passes.h"

#include <algorithm>
#include <cstdio>
#include <set>

#include "compiler/driver/arguments.h"
#include "compiler/driver/local_gpus.h"
#include "compiler/ir/guard.h"
#include "support/file.h"

namespace tripod {

Result<Processors> ProcessorsFor(const ImageOptions& options) {
  Processors all = options.processors;
  if (!options.native && (!all.empty() || options.spirv)) return all;
  return ChosenProcessor().transform([&](const AmdProcessor* chosen) {
    for (const Processors& more : {Processors{chosen}, LocalGpus(), StandIns()}) {
      for (const AmdProcessor* each : more) {
        if (each && !std::ranges::contains(all, each)) all.push_back(each);
      }
    }
    return all;
  });
}

DevicePasses::Pass DevicePasses::RunOne(const AmdProcessor* processor) const {
  Pass pass = {.module = {.processor = processor}};
  const bool is_spirv = !processor && options_.spirv;
  Job job = job_;
  is_spirv ? AdjustForSpirv(job.arguments) : AdjustForProcessor(job.arguments, processor);
  const std::string output = folder_ / std::format("device{}.out", pass.module.tag());
  if (std::string* path = job.ValueOf("-o")) *path = output;
  pass.compiled = RunCompiler(job, /*probes=*/!processor && !is_spirv);
  // Some kinds of job write nothing.
  pass.module.bytes = ReadFile(output).value_or("");
  return pass;
}

// An error may be for want of a processor too: a builtin needs a feature, or warpSize a value.
Result<std::vector<DeviceModule>> DevicePasses::Run() {
  if (options_.spirv || (options_.needs_64_lanes && !options_.processors.empty()))
    return RunForProcessors();
  Pass pass = RunOne(nullptr);
  if (!pass.compiled.succeeded) return RunForProcessors();
  std::fputs(pass.compiled.log.c_str(), stderr);
  return std::vector{std::move(pass.module)};
}

Result<std::vector<DeviceModule>> DevicePasses::RunForProcessors() {
  Result<Processors> processors = ProcessorsFor(options_);
  if (!processors) return Propagate(processors);
  if (options_.spirv) processors->push_back(nullptr);
  std::vector<Pass> passes(processors->size());
  const Status ran = RunInParallel(passes.size(), [&](size_t i) {
    passes[i] = RunOne((*processors)[i]);
    return Status();
  });
  if (!ran) return Propagate(ran);

  const auto failed = [](const Pass& pass) { return !pass.compiled.succeeded; };
  const bool all_failed = std::ranges::all_of(passes, failed);
  for (const Pass& pass : passes) {
    const bool is_named =
        !pass.module.processor || std::ranges::contains(options_.processors, pass.module.processor);
    if (!failed(pass) || (!is_named && !all_failed)) continue;
    std::fputs(pass.compiled.log.c_str(), stderr);
    if (all_failed || !pass.module.processor) return Fail(Code::kInvalidSource, "");
    return Fail(Code::kInvalidSource, "that was when compiling for {}", pass.module.tag());
  }
  // A source need not suit every processor that nobody has named.
  std::vector<DeviceModule> modules;
  std::set<std::string> logs;
  for (Pass& pass : passes) {
    if (failed(pass)) {
      warnings_.push_back(
          std::format("the device code does not compile for {0}, and will not run there:\n{1}",
                      pass.module.tag(), pass.compiled.log));
      continue;
    }
    if (logs.insert(pass.compiled.log).second) std::fputs(pass.compiled.log.c_str(), stderr);
    modules.push_back(std::move(pass.module));
  }
  return modules;
}

}  // namespace tripod
