// hipdemangleatp: makes the kernel names in a profiler's trace readable, in place.

#include <cstdio>
#include <string>
#include <string_view>

#include "support/file.h"
#include "support/result.h"
#include "tools/demangle/trace.h"

namespace tripod {
namespace {

constexpr char kUsage[] = "usage: hipdemangleatp TRACE.atp...\n";

Status DemangleFile(const std::filesystem::path& path) {
  const Result<std::string> trace = ReadFile(path);
  if (!trace) return Propagate(trace);
  if (trace->contains('\0'))
    return InvalidValue("{} is not a trace: it is not text", path.string());
  const std::string text = DemangleTrace(*trace);
  if (text == *trace) return {};
  std::error_code ignored;
  return ReplaceFile(std::filesystem::canonical(path, ignored), text,
                     std::filesystem::status(path, ignored).permissions());
}

}  // namespace
}  // namespace tripod

int main(int argc, char** argv) {
  const std::string_view first = argc > 1 ? argv[1] : "";
  if (first.empty() || first == "-h" || first == "--help") {
    std::fputs(tripod::kUsage, first.empty() ? stderr : stdout);
    return first.empty() ? 1 : 0;
  }
  for (int i = 1; i < argc; ++i) {
    if (const tripod::Status done = tripod::DemangleFile(argv[i]); !done) {
      std::fprintf(stderr, "hipdemangleatp: error: %s\n", done.error().message.c_str());
      return 1;
    }
  }
  return 0;
}
