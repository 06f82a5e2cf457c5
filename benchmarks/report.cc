// What benchmark programs measured, and how it compares.

#include "benchmarks/report.h"

#include <algorithm>
#include <cmath>
#include <utility>

namespace tripod::benchmarks {

std::vector<Summary> Summarize(const Contender& first, const Contender& peer) {
  std::map<std::string, std::vector<std::pair<double, std::string>>> ratios;
  for (const auto& [row, label] : peer.labels) {
    if (first.best.contains(row))
      ratios[label].emplace_back(peer.best.at(row) / first.best.at(row), row);
  }
  std::vector<Summary> summaries;
  for (auto& [label, all] : ratios) {
    std::ranges::sort(all);
    double logarithms = 0;
    for (const auto& [ratio, row] : all) logarithms += std::log(ratio);
    summaries.push_back(
        {.label = label,
         .cases = all.size(),
         .median = (all[(all.size() - 1) / 2].first + all[all.size() / 2].first) / 2,
         .mean = std::exp(logarithms / static_cast<double>(all.size())),
         .lowest = all.front().first,
         .lowest_row = all.front().second});
  }
  return summaries;
}

}  // namespace tripod::benchmarks
