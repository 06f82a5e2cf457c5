// What the kernels' benchmarks share.

#include "benchmarks/kernels/harness.h"

#include <sstream>

namespace tripod::benchmarks {

void Reject(benchmark::State& state, size_t element, double found, double right) {
  std::ostringstream text;
  text << "element " << element << " is " << found << ", not " << right;
  state.SkipWithError(text.str());
}

void Time(benchmark::State& state, Extent grid, Extent block,
          const std::vector<Argument>& arguments) {
  const std::string name = state.name();
  const auto launch = Prepare(name.substr(0, name.find('/')), grid, block, arguments);
  launch();
  Wait();
  while (state.KeepRunning()) {
    launch();
    Wait();
  }
  state.SetLabel("kernels");
}

}  // namespace tripod::benchmarks
