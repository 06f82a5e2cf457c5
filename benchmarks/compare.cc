// Runs benchmark programs in turn, several times, and prints each one's best figures with their
// ratios to the first one's. Peers get processes of their own, since their threads spin.
//
//   compare NAME=COMMAND... [--benchmark_OPTION...]

#include <algorithm>
#include <cstdio>
#include <format>
#include <map>
#include <nlohmann/json.hpp>
#include <print>
#include <stdexcept>
#include <string>
#include <vector>

namespace {

using nlohmann::json;

struct Contender {
  std::string name;
  std::string command;
  std::map<std::string, double> best;  // Lower is better.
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
    if (result.contains("error_message")) {
      throw std::runtime_error(std::format("{}, {}: {}", contender.name, name,
                                           result["error_message"].get<std::string>()));
    }
    const auto keep = [&](const char* unit, double value) {
      double& best =
          contender.best.try_emplace(std::format("{}, {}", name, unit), value).first->second;
      best = std::min(best, value);
    };
    keep("us", result.at("real_time"));
    if (result.contains("peak MB")) keep("MB", result["peak MB"]);
  }
}

void PrintTable(const std::vector<Contender>& contenders) {
  std::print("{:<20}", "");
  for (const Contender& contender : contenders) std::print("{:>14}{:10}", contender.name, "");
  for (const auto& [row, first] : contenders.front().best) {
    std::print("\n{:<20}", row);
    for (const Contender& contender : contenders) {
      const double value = contender.best.at(row);
      std::print("{:>14.2f} {:<9}", value, std::format("({:.2f}x)", value / first));
    }
  }
  std::println("");
}

}  // namespace

int main(int argc, char** argv) try {
  constexpr int kRounds = 3;
  std::vector<Contender> contenders;
  std::string options;
  for (const std::string& argument : std::vector<std::string>(argv + 1, argv + argc)) {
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
  for (int round = 0; round < kRounds; ++round) {
    for (Contender& contender : contenders) Run(contender, options);
  }
  PrintTable(contenders);
} catch (const std::exception& error) {
  std::fprintf(stderr, "compare: %s\n", error.what());
  return 1;
}
