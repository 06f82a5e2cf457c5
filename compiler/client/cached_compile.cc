// Compiling through the cache.

#include "compiler/client/cached_compile.h"

#include <sys/stat.h>

#include <algorithm>
#include <chrono>

#include "compiler/client/code_cache.h"
#include "compiler/client/compiler_library.h"

namespace tripod::rtc {
namespace {

using Clock = std::chrono::system_clock;

struct Sighting {
  std::string state;
  Clock::time_point changed;
};

Sighting Look(const std::string& path) {
  struct stat status;
  if (stat(path.c_str(), &status) != 0) return {.state = "absent"};
  if (S_ISDIR(status.st_mode)) return {.state = "folder"};
  const auto changed = std::chrono::seconds(status.st_ctim.tv_sec) +
                       std::chrono::nanoseconds(status.st_ctim.tv_nsec);
  return {.state = std::format("{} {} {} {}", status.st_dev, status.st_ino, status.st_size,
                               changed.count()),
          .changed = Clock::time_point(changed)};
}

// Notes the state of each path. Fails if one may have changed since the compiler read it, or may
// yet change within the same tick of its file system's clock.
bool NotePaths(Reply& reply, Clock::time_point started) {
  constexpr std::chrono::seconds kCoarsestTick(2);
  for (auto& [path, state] : reply.paths) {
    const Sighting now = Look(path);
    if (now.changed > started - kCoarsestTick) return false;
    state = now.state;
  }
  return true;
}

}  // namespace

Reply CachedCompile(const Request& request, Language language) {
  const bool is_hip = language == Language::kHip;
  const CodeCache cache(CodeCache::DefaultFolder());
  const std::string key =
      std::format("{} {} {}", CompilerBuildId(), is_hip ? "hiprtc" : "opencl", Encode(request));
  if (const std::optional<std::string> stored = cache.Find(key)) {
    Reply reply = DecodeReply(*stored);
    const auto unchanged = [](const auto& path) { return Look(path.first).state == path.second; };
    if (std::ranges::all_of(reply.paths, unchanged)) return reply;
  }
  const Clock::time_point started = Clock::now();
  Reply reply = is_hip ? CompileWithCompiler(request) : BuildOpenClWithCompiler(request);
  if (reply.outcome >= Reply::kAsks && !reply.reads_the_clock && NotePaths(reply, started))
    cache.Store(key, Encode(reply));
  return reply;
}

}  // namespace tripod::rtc
