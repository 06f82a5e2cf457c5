// Lists the cases that got slower between two files of `compare --json`, and fails if there is one.
//
//   regressions OLD NEW
//
// It judges the first contender. A case is slower if its best new run takes 3% longer than its
// worst old one, so noisy cases get the room that their own runs show.

#include <algorithm>
#include <cstdio>
#include <fstream>
#include <map>
#include <nlohmann/json.hpp>
#include <print>
#include <stdexcept>
#include <string>
#include <vector>

namespace {

using Runs = std::map<std::string, std::vector<double>>;

Runs Read(const std::string& path) try {
  std::ifstream file(path);
  if (!file) throw std::runtime_error("it cannot be read");
  const Runs runs = nlohmann::json::parse(file).at("contenders").at(0).at("runs");
  if (runs.empty() || std::ranges::any_of(runs, [](auto& each) { return each.second.empty(); }))
    throw std::runtime_error("it has a case with no runs, or no case");
  return runs;
} catch (const std::exception& error) {
  throw std::runtime_error(path + " is not a report of compare: " + error.what());
}

}  // namespace

int main(int argc, char** argv) try {
  constexpr double kMargin = 1.03;
  if (argc != 3) throw std::invalid_argument("usage: regressions OLD NEW");
  const Runs before = Read(argv[1]);
  const Runs after = Read(argv[2]);
  int count = 0;
  for (const auto& [name, old] : before) {
    const auto now = after.find(name);
    if (now == after.end()) {
      std::println("{}: it was not run", name);
    } else if (const double best = std::ranges::min(now->second);
               best > kMargin * std::ranges::max(old)) {
      std::println("{}: {:.4g} became {:.4g}", name, std::ranges::min(old), best);
    } else {
      continue;
    }
    ++count;
  }
  std::println("{} regressions in {} cases", count, before.size());
  return count == 0 ? 0 : 1;
} catch (const std::exception& error) {
  std::fprintf(stderr, "regressions: %s\n", error.what());
  return 2;
}
