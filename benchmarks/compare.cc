// Runs benchmark programs in turn, several times, and prints each one's best figures with their
// ratios to the first one's. Peers get processes of their own, since their threads spin.
//
//   compare NAME=COMMAND... [--json=FILE] [--benchmark_OPTION...]

#include <algorithm>
#include <cmath>
#include <cstdio>
#include <cstdlib>
#include <filesystem>
#include <format>
#include <fstream>
#include <map>
#include <nlohmann/json.hpp>
#include <numeric>
#include <print>
#include <stdexcept>
#include <string>
#include <vector>

namespace {

using nlohmann::json;

struct Contender {
  std::string name;
  std::string command;
  std::map<std::string, std::vector<double>> runs;
  std::map<std::string, double> best;  // Lower is better.
  std::map<std::string, std::string> labels;
};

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

// Of the ratios in the rows that have a label in common, and that both contenders ran.
void PrintMeans(const Contender& first, const Contender& peer) {
  std::map<std::string, std::vector<double>> logarithms;
  for (const auto& [row, label] : peer.labels) {
    if (first.best.contains(row))
      logarithms[label].push_back(std::log(peer.best.at(row) / first.best.at(row)));
  }
  for (const auto& [label, all] : logarithms) {
    std::println(
        "{}: {} takes {:.3f} times as long as {} (geometric mean of {}), and at worst {:.2f} times",
        label, first.name,
        std::exp(-std::reduce(all.begin(), all.end()) / static_cast<double>(all.size())), peer.name,
        all.size(), std::exp(-std::ranges::min(all)));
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
  for (size_t i = 1; i < contenders.size(); ++i) PrintMeans(contenders.front(), contenders[i]);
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
  constexpr int kRounds = 3;
  std::vector<Contender> contenders;
  std::string options;
  std::string json_path;
  for (const std::string& argument : std::vector<std::string>(argv + 1, argv + argc)) {
    const size_t equals = argument.find('=');
    if (argument.starts_with("--json=")) {
      json_path = argument.substr(equals + 1);
    } else if (argument.starts_with("--") && !argument.contains('\'')) {
      options += std::format(" '{}'", argument);
    } else if (equals != std::string::npos) {
      contenders.push_back(
          {.name = argument.substr(0, equals), .command = argument.substr(equals + 1)});
    } else {
      throw std::invalid_argument(argument + " is neither NAME=COMMAND nor an option");
    }
  }
  if (contenders.empty()) throw std::invalid_argument("give at least one NAME=COMMAND");
  for (int round = 0; round < kRounds; ++round) {
    for (Contender& contender : contenders) Run(contender, options);
  }
  PrintTable(contenders);
  if (!json_path.empty()) WriteRuns(contenders, json_path);
} catch (const std::exception& error) {
  std::fprintf(stderr, "compare: %s\n", error.what());
  return 1;
}
