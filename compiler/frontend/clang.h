// Clang's driver and compiler, run in this process. Both print their own diagnostics.

#ifndef TRIPOD_COMPILER_FRONTEND_CLANG_H_
#define TRIPOD_COMPILER_FRONTEND_CLANG_H_

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <vector>

namespace tripod {

using Arguments = std::vector<std::string>;

inline std::vector<const char*> CStrings(const Arguments& arguments) {
  std::vector<const char*> strings;
  strings.reserve(arguments.size());
  for (const std::string& argument : arguments) strings.push_back(argument.c_str());
  return strings;
}

// One step that the driver plans, without its program's name.
struct Job {
  enum Kind : uint8_t { kCompile, kLink, kOther };
  Kind kind;
  Arguments arguments;
  // The files that a source's other side has read. If this job lists its dependencies, it lists
  // those too, and adds its own to them.
  std::vector<std::string>* dependencies = nullptr;
  // Runs after the job, and returns whether all is well. May be null.
  std::function<bool()> finish;
};

// Runs the driver on `arguments`, which start with the program's path, and returns its exit status.
// `prepare` may change each job just before it runs, or return false to fail it.
int RunDriver(const Arguments& arguments, const std::function<bool(Job&)>& prepare);

}  // namespace tripod

#endif  // TRIPOD_COMPILER_FRONTEND_CLANG_H_
