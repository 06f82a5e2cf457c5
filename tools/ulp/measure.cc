// Measures a function on the current device, against its reference.

#include "tools/ulp/measure.h"

#include <algorithm>
#include <cmath>
#include <span>
#include <thread>

#include "reference/settled.h"
#include "tools/ulp/device.h"
#include "tools/ulp/values.h"

namespace tripod::ulp {
namespace {

constexpr uint64_t kBinadeSize = 1 << 23;

template <typename Output, typename Input, typename Launch>
Result<std::vector<Output>> Run(const Function& function, const std::vector<Input>& inputs,
                                size_t count, Launch launch) {
  std::vector<Output> outputs(count);
  if (inputs.empty()) return outputs;
  const std::string error =
      RunOnDevice(inputs.data(), std::span(inputs).size_bytes(), outputs.data(),
                  std::span(outputs).size_bytes(), [&](void* in, void* out) {
                    launch(static_cast<const Input*>(in), static_cast<Output*>(out));
                  });
  if (!error.empty()) return Fail(Code::kUnknown, "cannot run {}: {}", function.name, error);
  return outputs;
}

// What is being measured.
struct Task {
  const Function& function;
  const Range& range;
  const Plan& plan;
};

Real ExactValue(const Task& task, const Inputs& inputs, const Arguments& arguments) {
  const Function& function = task.function;
  if (function.shows_bits && std::isnan(arguments[0]))
    return Decode(inputs[0], function.kernels.result);
  if (task.plan.precise) return reference::Precisely(function.reference, arguments);
  return function.kernels.result == Type::kFloat ? reference::Settled(function.reference, arguments)
                                                 : function.reference(arguments);
}

void Judge(const Task& task, const Inputs& inputs, Bits output, Measurement& total) {
  const auto& [function, range, plan] = task;
  const Type type = function.kernels.result;
  const Arguments arguments = Decode(function, inputs);
  const Real exact = ExactValue(task, inputs, arguments);
  const Real distance = Distance(Decode(output, type), exact, type);
  const Real allowed = function.allowed.at ? function.allowed.at(arguments, exact, type) : 0;
  // Where nothing is promised, nothing is checked or counted.
  if (std::isinf(allowed)) return;
  const auto error = static_cast<double>(distance / UlpOf(exact, type));
  const double used = distance == 0 ? 0 : static_cast<double>(distance / allowed);

  uint64_t mixed = 0;
  for (const Bits input : inputs) mixed = HashOf(mixed, input);
  total.hash += HashOf(mixed, output);
  ++total.count;
  total.correctly_rounded += error <= 0.5 ? 1 : 0;
  total.error_sum += error;
  double& bin = total.curve[BinOf(function, range, inputs)];
  bin = std::max(bin, std::ceil(error * 1000) / 1000);
  if (error > total.worst_error)
    std::tie(total.worst_error, total.worst_input) = std::pair(error, Show(function, inputs));
  if (used > total.bound_used)
    std::tie(total.bound_used, total.bound_input) = std::pair(used, Show(function, inputs));
}

// The references are far slower than the device, so all cores work on them.
Result<Measurement> Judge(const Task& task, const std::vector<Inputs>& inputs) {
  return Evaluate(task.function, inputs).transform([&](const std::vector<Bits>& outputs) {
    constexpr size_t kParts = 16;
    const size_t workers = std::clamp<size_t>(std::thread::hardware_concurrency(), 1, kParts);
    std::vector<Measurement> parts(kParts, {.curve = std::vector<double>(kBins, -1)});
    std::vector<std::jthread> threads;
    threads.reserve(workers);
    for (size_t worker = 0; worker < workers; ++worker) {
      threads.emplace_back([&, worker] {
        for (size_t part = worker; part < kParts; part += workers) {
          for (size_t i = part; i < inputs.size(); i += kParts)
            Judge(task, inputs[i], outputs[i], parts[part]);
        }
      });
    }
    threads.clear();
    Measurement total;
    for (const Measurement& part : parts) total.Add(part);
    return total;
  });
}

Result<Measurement> JudgeEach(const Task& task, std::span<const uint32_t> binades) {
  std::vector<Inputs> inputs(kBinadeSize / 8);
  Measurement total;
  for (const uint32_t binade : binades) {
    for (Bits next = binade * kBinadeSize; next < (binade + 1) * kBinadeSize;) {
      for (Inputs& each : inputs) each = {next++};
      const Result<Measurement> part = Judge(task, inputs);
      if (!part) return Propagate(part);
      total.Add(*part);
    }
  }
  return total;
}

// All the inputs of each thread that was in doubt about one.
std::vector<Inputs> SharesInDoubt(std::span<const Screened> screened) {
  std::vector<Inputs> inputs;
  for (const Screened& each : screened) {
    if (!each.in_doubt) continue;
    const Bits first = each.worst_input - (each.worst_input % kBinadeSize);
    for (Bits offset = each.worst_input % kSweepThreads; offset < kBinadeSize;
         offset += kSweepThreads)
      inputs.push_back({first + offset});
  }
  return inputs;
}

// The largest errors are the reference's. So are the counts, where the screen was in doubt.
Result<Measurement> JudgeScreened(const Task& task, std::span<const Screened> screened) {
  std::vector<Inputs> suspects;
  for (size_t start = 0; start < screened.size(); start += kSweepThreads) {
    const std::span<const Screened> binade = screened.subspan(start, kSweepThreads);
    suspects.push_back({std::ranges::max(binade, {}, &Screened::worst_error).worst_input});
    suspects.push_back({std::ranges::max(binade, {}, &Screened::worst_distance).farthest_input});
  }
  Result<Measurement> total = Judge(task, suspects);
  if (!total) return total;
  total->count = total->correctly_rounded = 0;
  total->error_sum = 0;
  for (const Screened& each : screened) {
    if (each.in_doubt) continue;
    total->count += kBinadeSize / kSweepThreads;
    total->correctly_rounded += each.correctly_rounded;
    total->error_sum += each.error_sum;
  }
  return Judge(task, SharesInDoubt(screened)).transform([&](Measurement settled) {
    settled.Add(*total);
    return settled;
  });
}

std::vector<uint32_t> BinadesOf(const Plan& plan) {
  constexpr uint32_t kBinades = 512;
  std::vector<uint32_t> binades;
  for (uint32_t binade = plan.shard; binade < kBinades; binade += plan.shard_count)
    binades.push_back(binade);
  return binades;
}

Result<std::vector<Screened>> Screen(const Function& function,
                                     const std::vector<uint32_t>& binades) {
  return Run<Screened>(
      function, binades, binades.size() * kSweepThreads,
      [&](const uint32_t* in, Screened* out) { function.kernels.sweep(in, binades.size(), out); });
}

Result<Measurement> SweepAll(const Task& task) {
  const std::vector<uint32_t> binades = BinadesOf(task.plan);
  const auto screened = Screen(task.function, binades);
  if (!screened) return Propagate(screened);
  return (task.function.kernels.has_twin ? JudgeScreened(task, *screened)
                                         : JudgeEach(task, binades))
      .transform([&](Measurement total) {
        total.hash = 0;
        for (const Screened& each : *screened) total.hash += each.hash;
        return total;
      });
}

std::vector<Inputs> ShardOf(const Function& function, const Range& range, const Plan& plan) {
  constexpr uint64_t kSlowness = 32;
  std::vector<Inputs> inputs =
      Sample(function, range,
             function.slow ? (plan.samples + kSlowness - 1) / kSlowness : plan.samples, plan.seed);
  std::erase_if(inputs, [&](const Inputs& each) {
    return (&each - inputs.data()) % plan.shard_count != plan.shard;
  });
  return inputs;
}

}  // namespace

Result<std::vector<Bits>> Evaluate(const Function& function, const std::vector<Inputs>& inputs) {
  return Run<Bits>(function, inputs, inputs.size(), [&](const Inputs* in, Bits* out) {
    function.kernels.evaluate(in, out, inputs.size());
  });
}

Result<Measurement> Measure(const Function& function, const Range& range, const Plan& plan) {
  std::string device;
  if (const std::string error = DescribeDevice(device); !error.empty())
    return Fail(Code::kNoDevice, "{}", error);
  const Task task = {function, range, plan};
  return (range.kind == Range::kAll && !IsNarrow(function)
              ? SweepAll(task)
              : Judge(task, ShardOf(function, range, plan)))
      .transform([&](Measurement result) {
        if (function.tier != Tier::kAccurate)
          device.insert(device.find(' '), std::format(" ({})", NameOf(function.tier)));
        result.reference = reference::OracleOf(function.reference, plan.precise);
        result.function = function.name;
        result.device = device;
        result.range = range.Name();
        result.seed = range.kind == Range::kAll || range.kind == Range::kHard ? 0 : plan.seed;
        result.shard_count = plan.shard_count;
        result.shards = {plan.shard};
        result.approximate = function.approximate;
        return result;
      });
}

Result<std::vector<Inputs>> InputsInDoubt(const Function& function) {
  return Screen(function, BinadesOf({})).transform(SharesInDoubt);
}

}  // namespace tripod::ulp
