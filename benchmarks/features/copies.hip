// Copies and fills with a pitch. The twins move as many bytes in one piece.

#include "benchmarks/features/timing.h"

namespace tripod::benchmarks {
namespace {

using benchmark::State;

// Half of each row is padding.
void Copy(State& state, int bytes, size_t width, hipMemcpyKind kind) {
  const Array<char> from(size_t{2} * bytes);
  const Array<char> to(size_t{2} * bytes);
  void* host = nullptr;
  hipHostMalloc(&host, size_t{2} * bytes, 0);
  const void* source = kind == hipMemcpyHostToDevice ? host : from.data();
  void* target = kind == hipMemcpyDeviceToHost ? host : to.data();
  TimeEither(
      state,
      [&] { hipMemcpy2DAsync(target, 2 * width, source, 2 * width, width, bytes / width, kind); },
      [&] { hipMemcpyAsync(target, source, bytes, kind); });
  hipHostFree(host);
}

void Fill(State& state, int bytes, size_t width) {
  const Array<char> to(size_t{2} * bytes);
  TimeEither(
      state, [&] { hipMemset2DAsync(to.data(), 2 * width, 1, width, bytes / width); },
      [&] { hipMemsetAsync(to.data(), 1, bytes); });
}

[[maybe_unused]] const bool kRegistered = [] {
  for (const size_t width : {8, 4096}) {
    const std::string shape = width == 8 ? "Column" : "Rows";
    const int large = width == 8 ? 1 << 20 : 16 << 20;
    for (const auto& direction : {std::pair("In", hipMemcpyHostToDevice),
                                  {"Out", hipMemcpyDeviceToHost},
                                  {"Within", hipMemcpyDeviceToDevice}}) {
      AddFeature(
          "copies", shape + direction.first,
          [=](State& state, int bytes) { Copy(state, bytes, width, direction.second); }, 16384,
          large);
    }
    AddFeature(
        "copies", shape + "Fill", [=](State& state, int bytes) { Fill(state, bytes, width); },
        16384, large);
  }
  return true;
}();

}  // namespace
}  // namespace tripod::benchmarks
