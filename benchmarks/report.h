// What benchmark programs measured, and how it compares.

#ifndef TRIPOD_BENCHMARKS_REPORT_H_
#define TRIPOD_BENCHMARKS_REPORT_H_

#include <cstddef>
#include <map>
#include <string>
#include <vector>

namespace tripod::benchmarks {

// A row is a case and its unit, as in "Dot, us".
struct Contender {
  std::string name;
  std::string command;
  std::map<std::string, std::vector<double>> runs;
  std::map<std::string, double> best;  // Lower is better.
  std::map<std::string, std::string> labels;
};

// Of a peer's figures over the first contender's, in the rows of one label that both ran.
struct Summary {
  std::string label;
  size_t cases;
  double median;
  double mean;  // Geometric.
  double lowest;
  std::string lowest_row;
};

std::vector<Summary> Summarize(const Contender& first, const Contender& peer);

}  // namespace tripod::benchmarks

#endif  // TRIPOD_BENCHMARKS_REPORT_H_
