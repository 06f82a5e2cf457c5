// Prints docs/functions.md.

#include <print>

#include "conformance/coverage/page.h"

int main() {
  namespace coverage = tripod::coverage;
  std::print("{}", coverage::Page(coverage::ReadHeaders(), coverage::ReadSuite()));
}
