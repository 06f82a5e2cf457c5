// Runs benchmark programs in turn, several times, and prints each one's best figures with their
// ratios to the first one's. Peers get processes of their own, since their threads spin.
//
//   compare NAME=COMMAND... [--json=FILE] [--page=FILE --block=NAME --machine=TEXT]
//           [--benchmark_OPTION...]

#include <CLI/CLI.hpp>
#include <algorithm>
#include <cstdio>
#include <cstdlib>
#include <filesystem>
#include <format>
#include <fstream>
#include <map>
#include <nlohmann/json.hpp>
#include <optional>
#include <print>
#include <stdexcept>
#include <string>
#include <vector>

#include "benchmarks/page.h"
#include "benchmarks/report.h"

namespace {

using nlohmann::json;
using tripod::benchmarks::Contender;
using tripod::benchmarks::PageBlock;
using tripod::benchmarks::Summary;

void Run(Contender& contender, const std::string& options) {
  FILE* output = popen(
      (contender.command + " --benchmark_format=json --benchmark_time_unit=us" + options).c_str(),
      "r");
  const json report = json::parse(output, nullptr, /*allow_exceptions=*/false);
  if (pclose(output) != 0 || report.is_discarded())
    throw std::runtime_error(contender.name + " failed");

  for (const json& result : report.at("benchmarks")) {
    const std::string full_name = result.at("name");
    const std::string name = full_name.substr(0, full_name.find('/'));
    if (result.contains("skipped")) continue;
    if (result.contains("error_message")) {
      throw std::runtime_error(std::format("{}, {}: {}", contender.name, name,
                                           result["error_message"].get<std::string>()));
    }
    const auto keep = [&](const char* unit, double value) {
      const std::string row = std::format("{}, {}", name, unit);
      contender.runs[row].push_back(value);
      contender.best[row] = std::ranges::min(contender.runs[row]);
    };
    keep("us", result.at("real_time"));
    if (result.contains("label")) contender.labels[name + ", us"] = result["label"];
    if (result.contains("peak MB")) keep("MB", result["peak MB"]);
  }
}

void PrintSummaries(const Contender& first, const Contender& peer) {
  for (const Summary& each : Summarize(first, peer)) {
    std::println(
        "{} ({}): {} takes {:.2f}x in the median, {:.2f}x as a geometric mean, and {:.2f}x at the "
        "least",
        each.label, each.cases, peer.name, each.median, each.mean, each.lowest);
  }
}

void PrintTable(const std::vector<Contender>& contenders) {
  std::print("{:<28}", "");
  for (const Contender& contender : contenders) std::print("{:>14}{:10}", contender.name, "");
  for (const auto& [row, first] : contenders.front().best) {
    std::print("\n{:<28}", row);
    for (const Contender& contender : contenders) {
      const auto found = contender.best.find(row);
      if (found == contender.best.end()) {
        std::print("{:>14}{:10}", "-", "");
      } else {
        std::print("{:>14.2f} {:<9}", found->second,
                   std::format("({:.2f}x)", found->second / first));
      }
    }
  }
  std::println("");
  for (size_t i = 1; i < contenders.size(); ++i) PrintSummaries(contenders.front(), contenders[i]);
}

// Under `bazel run`, a relative path is from where the user is.
void WriteRuns(const std::vector<Contender>& contenders, const std::filesystem::path& path) {
  json report = {{"format", "tripod-benchmarks"}, {"version", 1}};
  for (const Contender& each : contenders)
    report["contenders"].push_back({{"name", each.name}, {"runs", each.runs}});
  const char* folder = std::getenv("BUILD_WORKING_DIRECTORY");
  if (!(std::ofstream(folder ? folder / path : path) << report.dump(1) << std::flush))
    throw std::runtime_error("cannot write " + path.string());
}

}  // namespace

int main(int argc, char** argv) try {
  constexpr int kIterations = 3;
  std::vector<Contender> contenders;
  std::string options;
  std::string json_path;
  std::string page;
  std::string block_name;
  std::string machine;
  CLI::App parser("Runs benchmark programs in turn, and compares their figures.");
  parser.add_option("--json", json_path, "Write each run's figures to this file");
  parser.add_option("--page", page, "Rewrite a block of this Markdown file")
      ->needs(parser.add_option("--block", block_name, "That block's name"))
      ->needs(parser.add_option("--machine", machine, "What the block says it ran on"));
  parser.allow_extras();
  CLI11_PARSE(parser, argc, argv);
  for (const std::string& argument : parser.remaining()) {
    const size_t equals = argument.find('=');
    if (argument.starts_with("--") && !argument.contains('\'')) {
      options += std::format(" '{}'", argument);
    } else if (equals != std::string::npos) {
      contenders.push_back(
          {.name = argument.substr(0, equals), .command = argument.substr(equals + 1)});
    } else {
      throw std::invalid_argument(argument + " is neither NAME=COMMAND nor an option");
    }
  }
  if (contenders.empty()) throw std::invalid_argument("give at least one NAME=COMMAND");
  std::optional<PageBlock> block;
  if (!page.empty()) block.emplace(page, block_name);
  for (int iteration = 0; iteration < kIterations; ++iteration) {
    for (Contender& contender : contenders) Run(contender, options);
  }
  PrintTable(contenders);
  if (!json_path.empty()) WriteRuns(contenders, json_path);
  if (block) block->Publish(contenders, machine);
} catch (const std::exception& error) {
  std::fprintf(stderr, "compare: %s\n", error.what());
  return 1;
}
