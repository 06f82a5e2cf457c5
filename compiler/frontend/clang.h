// Clang's driver and compiler, run in this process.

#ifndef TRIPOD_COMPILER_FRONTEND_CLANG_H_
#define TRIPOD_COMPILER_FRONTEND_CLANG_H_

#include <algorithm>
#include <cstdint>
#include <functional>
#include <mutex>
#include <string>
#include <string_view>
#include <vector>

namespace tripod {

using Arguments = std::vector<std::string>;

inline std::vector<const char*> CStrings(const Arguments& arguments) {
  std::vector<const char*> strings;
  strings.reserve(arguments.size());
  for (const std::string& argument : arguments) strings.push_back(argument.c_str());
  return strings;
}

// The files that all passes over one source have read.
struct FilesRead {
  std::mutex mutex;
  std::vector<std::string> paths;
};

// One step that the driver plans, without its program's name.
struct Job {
  enum Kind : uint8_t { kCompile, kLink, kOther, kDone };

  [[nodiscard]] bool Has(std::string_view word) const {
    return std::ranges::contains(arguments, word);
  }
  // What follows the last `option`, or null.
  std::string* ValueOf(std::string_view option);

  Kind kind;
  Arguments arguments;
  // If this job lists its dependencies, it lists these too, and adds its own to them.
  FilesRead* dependencies = nullptr;
  // Stands for standard input, which can be read only once.
  const std::string* input = nullptr;
};

struct Compiled {
  bool succeeded = false;
  bool asks = false;  // For its processor, as far as the preprocessor can tell.
  std::string log;
};

// Runs a job of kind kCompile, on any thread. With `probes` it gives up if the source asks.
Compiled RunCompiler(const Job& job, bool probes = false);

// Runs the driver on `arguments`, which start with the program's path, and returns its exit status.
// Just before a job runs, `prepare` may change it, do it and mark it kDone, or fail it.
int RunDriver(const Arguments& arguments, const std::function<bool(Job&)>& prepare);

}  // namespace tripod

#endif  // TRIPOD_COMPILER_FRONTEND_CLANG_H_
