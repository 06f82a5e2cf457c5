// hip-ulp: measures the error of device math functions. See docs/math.md.

#include <unistd.h>

#include <CLI/CLI.hpp>
#include <algorithm>
#include <cstdio>
#include <filesystem>
#include <print>

#include "support/environment.h"
#include "support/file.h"
#include "tools/ulp/device.h"
#include "tools/ulp/measure.h"
#include "tools/ulp/present.h"
#include "tools/ulp/select.h"

namespace tripod::ulp {
namespace {

struct Options {
  std::vector<std::string> functions;
  std::vector<std::string> ranges;
  Plan plan;
  Tier tier = Tier::kAccurate;
  bool exhaustive = false;
  bool list = false;
  bool same_bits = false;
  std::vector<std::string> reports;
  std::string json;
  std::string html;
};

// Whether all is well, if the command could be carried out at all.
using Verdict = Result<bool>;

void ShowProgress(size_t done, size_t total, std::string_view name) {
  constexpr size_t kWidth = 30;
  if (isatty(STDERR_FILENO) == 0) return;
  std::print(stderr, "\r\033[K");
  if (done < total)
    std::print(stderr, "[{:-<{}}] {}/{} {}", std::string(kWidth * done / total, '#'), kWidth, done,
               total, name);
}

Result<Report> Load(const std::string& path) {
  return ReadFile(path).and_then([&](const std::string& text) {
    return ReadReport(text).or_else([&](const Error& error) -> Result<Report> {
      return InvalidValue("{}: {}", path, error.message);
    });
  });
}

// The table comes first, so that a file that cannot be written does not lose the results.
Verdict Present(const Report& report, const Options& options) {
  std::print("{}", Table(report));
  const Status json =
      options.json.empty() ? Status() : WriteFile(options.json, WriteReport(report));
  const Status html = options.html.empty() ? Status() : WriteFile(options.html, Page(report));
  return (json ? html : json).transform([&] {
    return std::ranges::all_of(report,
                               [](const Measurement& each) { return each.bound_used <= 1; });
  });
}

using Task = std::pair<const Function*, Range>;

Result<std::vector<Task>> TasksFor(const std::vector<const Function*>& functions,
                                   const Options& options) {
  std::vector<Range> chosen;
  for (const std::string& text : options.ranges) {
    const Result<Range> range = ParseRange(text);
    if (!range) return Propagate(range);
    chosen.push_back(*range);
  }
  std::vector<Task> tasks;
  for (const Function* function : functions) {
    if (!options.exhaustive) {
      for (const Range& range : chosen.empty() ? RangesOf(*function) : chosen)
        tasks.emplace_back(function, range);
    } else if (function->kernels.sweep || IsNarrow(*function)) {
      tasks.emplace_back(function, Range{.kind = Range::kAll});
    }
  }
  if (tasks.empty())
    return InvalidValue("--exhaustive is for functions of one float, and none was chosen");
  return tasks;
}

Verdict Run(const Options& options) {
  const auto functions = SelectFunctions(options.functions, options.tier);
  if (!functions) return Propagate(functions);
  if (options.list) {
    for (const Function* function : *functions) std::println("{}", function->name);
    return true;
  }
  if (options.plan.shard >= options.plan.shard_count) {
    return InvalidValue("there is no shard {} of {}: they count from 0", options.plan.shard,
                        options.plan.shard_count);
  }
  const auto tasks = TasksFor(*functions, options);
  if (!tasks) return Propagate(tasks);
  int devices = 0;
  if (const std::string error = CountDevices(devices); !error.empty())
    return Fail(Code::kNoDevice, "{}", error);

  Report report;
  for (int device = 0; device < devices; ++device) {
    if (const std::string error = UseDevice(device); !error.empty())
      return Fail(Code::kNoDevice, "{}", error);
    for (const auto& [function, range] : *tasks) {
      ShowProgress(report.size(), tasks->size() * devices, function->name);
      Result<Measurement> measured = Measure(*function, range, options.plan);
      if (!measured) return Propagate(measured);
      if (device > 0) measured->device += std::format(" (device {})", device);
      report.push_back(*std::move(measured));
    }
  }
  ShowProgress(1, 1, "");
  return Present(report, options);
}

Verdict Show(const Options& options) {
  Report parts;
  for (const std::string& path : options.reports) {
    const Result<Report> report = Load(path);
    if (!report) return Propagate(report);
    parts.insert(parts.end(), report->begin(), report->end());
  }
  return Merge(parts).and_then([&](const Report& merged) { return Present(merged, options); });
}

// Where both come from one device, their files tell them apart.
Report SideBySide(Report before, const Report& after, const Options& options) {
  const bool alike = std::ranges::find_first_of(before, after, {}, &Measurement::device,
                                                &Measurement::device) != before.end();
  const size_t first_count = before.size();
  before.insert(before.end(), after.begin(), after.end());
  for (size_t i = 0; alike && i < before.size(); ++i)
    before[i].device += ", " + options.reports[i < first_count ? 0 : 1];
  return before;
}

Verdict Compare(const Options& options) {
  return Load(options.reports[0]).and_then([&](const Report& before) {
    return Load(options.reports[1]).and_then([&](const Report& after) {
      const std::vector<std::string> lines = Regressions(before, after, options.same_bits);
      for (const std::string& line : lines) std::println("{}", line);
      std::println("{} regressions in {} measurements", lines.size(), before.size());
      const Status html = options.html.empty()
                              ? Status()
                              : WriteFile(options.html, Page(SideBySide(before, after, options)));
      return html.transform([&] { return lines.empty(); });
    });
  });
}

int Main(int argc, char** argv) {
  Options options;
  CLI::App app(
      "Measures the error of HIP's device math functions, on every device.\n"
      "Exits with 1 if a bound is exceeded or there is a regression, and with 2 on an error.",
      "hip-ulp");
  app.add_option("functions", options.functions,
                 "Names, or patterns such as 'exp*'. The default is all.");
  app.add_flag("--list", options.list, "Only print the names");
  app.add_option_function<std::string>(
         "--device-math",
         [&](const std::string& name) {
           options.tier =
               static_cast<Tier>(std::ranges::find(kTierNames, name) - kTierNames.begin());
         },
         "The tier to measure. The default is accurate.")
      ->check(CLI::IsMember(std::vector<std::string>(kTierNames.begin(), kTierNames.end())));
  app.add_flag("--precise", options.plan.precise, "A reference of 50 digits for every input");
  auto* range = app.add_option("--range", options.ranges,
                               "binades, hard, or LOW:HIGH[,LOW:HIGH...] for the arguments")
                    ->allow_extra_args(false);
  auto* samples = app.add_option("--samples", options.plan.samples, "Inputs for each range")
                      ->capture_default_str()
                      ->check(CLI::Range(1, 100'000'000));
  app.add_option("--seed", options.plan.seed, "Of the random inputs")->capture_default_str();
  app.add_flag("--exhaustive", options.exhaustive, "All 2^32 inputs of the functions of one float")
      ->excludes(range)
      ->excludes(samples);
  app.add_option("--shard", options.plan.shard, "Which part of the inputs to take, from 0");
  app.add_option("--shards", options.plan.shard_count, "How many parts there are");

  CLI::App* merge = app.add_subcommand("merge", "Join reports or shards, or show one again");
  merge->add_option("reports", options.reports)->required();
  CLI::App* compare =
      app.add_subcommand("compare", "List what is worse in the second report than in the first");
  compare->add_option("reports", options.reports)->required()->expected(2);
  compare->add_flag("--same-bits", options.same_bits, "Also list results whose bits differ");
  for (CLI::App* command : {&app, merge})
    command->add_option("--json", options.json, "Write the report to this file");
  for (CLI::App* command : {&app, merge, compare})
    command->add_option("--html", options.html, "Write a web page to this file");
  try {
    app.parse(argc, argv);
  } catch (const CLI::ParseError& error) {
    return app.exit(error) == 0 ? 0 : 2;
  }

  if (const std::string_view folder = Environment("BUILD_WORKING_DIRECTORY"); !folder.empty())
    std::filesystem::current_path(folder);
  const Verdict verdict = (merge->parsed() ? Show : compare->parsed() ? Compare : Run)(options);
  if (verdict) return *verdict ? 0 : 1;
  std::println(stderr, "hip-ulp: error: {}", verdict.error().message);
  return 2;
}

}  // namespace
}  // namespace tripod::ulp

int main(int argc, char** argv) try {
  return tripod::ulp::Main(argc, argv);
} catch (const std::exception& error) {
  std::fprintf(stderr, "hip-ulp: error: %s\n", error.what());
  return 2;
}
