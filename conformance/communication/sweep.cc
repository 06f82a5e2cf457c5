// Checks many random kernels on the device that TRIPOD_BACKENDS picks, or prints one.

#include <CLI/CLI.hpp>

#include <print>

#include "conformance/communication/check.h"
#include "conformance/communication/generator.h"

int main(int argc, char** argv) {
  CLI::App options("Checks random kernels against an interpreter.");
  uint32_t first = 0;
  uint32_t count = 1;
  bool prints = false;
  options.add_option("first", first, "The first seed")->required();
  options.add_option("count", count, "How many seeds");
  options.add_flag("--print", prints, "Print the kernels, and run nothing");
  CLI11_PARSE(options, argc, argv);

  uint32_t failures = 0;
  for (uint32_t seed = first; seed != first + count; ++seed) {
    const std::string text = prints ? tripod::communication::Generator(seed).Generate().source
                                    : tripod::communication::CheckSeed(seed);
    failures += !prints && !text.empty() ? 1 : 0;
    std::print("{}", text);
    std::fflush(stdout);
  }
  if (!prints)
    std::println("from seed {}: {} passed, {} failed", first, count - failures, failures);
  return failures == 0 ? 0 : 1;
}
