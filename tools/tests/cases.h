// The frame of a test program that runs the one case that its argument names.

#ifndef TRIPOD_TOOLS_TESTS_CASES_H_
#define TRIPOD_TOOLS_TESTS_CASES_H_

#include <hip/hip_runtime.h>

#include <cstdio>
#include <cstdlib>
#include <map>
#include <source_location>
#include <string>

namespace tripod::cases {

inline void Expect(bool holds, std::source_location where = std::source_location::current()) {
  if (holds) return;
  std::fprintf(stderr, "%s:%u: unexpected\n", where.file_name(), where.line());
  std::_Exit(3);
}

inline void Ok(hipError_t result, std::source_location where = std::source_location::current()) {
  Expect(result == hipSuccess, where);
}

inline std::map<std::string, void (*)()>& All() {
  static std::map<std::string, void (*)()> all;
  return all;
}

inline int Run(int argc, char** argv) {
  if (argc != 2 || !All().contains(argv[1])) return 2;
  All()[argv[1]]();
  return 0;
}

}  // namespace tripod::cases

#define CASE(name)                                                                 \
  void name();                                                                     \
  const bool k##name##IsListed = tripod::cases::All().emplace(#name, name).second; \
  void name()

#endif  // TRIPOD_TOOLS_TESTS_CASES_H_
