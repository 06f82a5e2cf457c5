// The device functions that the headers declare.

#ifndef TRIPOD_CONFORMANCE_COVERAGE_DECLARED_H_
#define TRIPOD_CONFORMANCE_COVERAGE_DECLARED_H_

#include <map>
#include <string>

namespace tripod::coverage {

struct Declaration {
  std::string name;
  std::string header;
  std::map<std::string, std::string> overloads;  // From an identity to how it reads.
};

// By a function's demangled name or, for all templates of one name, as in thread_block_tile::shfl.
using Declared = std::map<std::string, Declaration>;

Declared ReadHeaders();

}  // namespace tripod::coverage

#endif  // TRIPOD_CONFORMANCE_COVERAGE_DECLARED_H_
