// What becomes of findings.

#include "runtime/check/findings.h"

#include <pthread.h>
#include <unistd.h>

#include <atomic>
#include <cstdio>
#include <mutex>
#include <set>

#include "runtime/check/sarif.h"
#include "runtime/check/suppressions.h"
#include "support/environment.h"
#include "support/file.h"
#include "support/handles.h"

namespace tripod::check {
namespace {

constexpr int kExitStatus = 66;
constinit std::atomic<int> count = 0;

struct Log {
  // The whole file is written each time, since the process may crash next.
  [[nodiscard]] Status WriteSarif() const {
    std::string path(Environment("TRIPOD_CHECK_SARIF"));
    if (path.empty()) return {};
    if (const size_t mark = path.find("%p"); mark != std::string::npos)
      path.replace(mark, 2, std::to_string(getpid()));
    return WriteFile(path, ToSarif(findings));
  }

  Suppressions suppressions;
  std::mutex mutex;  // Guards the rest.
  std::vector<Finding> findings;
  std::set<std::string> printed;
  std::set<std::tuple<Check, uint64_t, uint64_t>> seen;
};

// The lowest priority that programs may use runs last.
[[gnu::destructor(101)]] void Conclude() { ExitIfFound(); }

}  // namespace

Status StartReporting() {
  Log& log = Lasting<Log>();
  pthread_atfork(nullptr, nullptr, [] { count = 0; });
  if (const std::string path(Environment("TRIPOD_CHECK_SUPPRESS")); !path.empty()) {
    Result<Suppressions> read = ReadFile(path).and_then(Suppressions::Parse);
    if (!read) return InvalidValue("TRIPOD_CHECK_SUPPRESS: {}: {}", path, read.error().message);
    log.suppressions = *std::move(read);
  }
  const Status written = log.WriteSarif();
  return written ? written : InvalidValue("TRIPOD_CHECK_SARIF: {}", written.error().message);
}

void Report(const Finding& finding) {
  Log& log = Lasting<Log>();
  const std::scoped_lock lock(log.mutex);
  if (log.suppressions.Cover(finding) || !log.printed.insert(finding.text).second) return;
  ++count;
  std::fprintf(stderr, "tripod: check: %s [%s]\n", finding.text.c_str(),
               kCheckNames[finding.check].name);
  log.findings.push_back(finding);
  if (const Status written = log.WriteSarif(); !written)
    std::fprintf(stderr, "tripod: warning: %s\n", written.error().message.c_str());
}

bool IsFirst(Check check, uint64_t first, uint64_t second) {
  const auto key = std::tuple(check, std::min(first, second), std::max(first, second));
  // A race in a hot loop must not make all threads queue for the lock.
  thread_local std::array<std::remove_const_t<decltype(key)>, 64> recent;
  if (std::exchange(recent[((first * 31) ^ second) % 61], key) == key) return false;
  Log& log = Lasting<Log>();
  const std::scoped_lock lock(log.mutex);
  return log.seen.insert(key).second;
}

void ExitIfFound() {
  if (count == 0) return;
  std::fflush(nullptr);
  std::fprintf(stderr, "tripod: check: %d found\n", count.load());
  _exit(kExitStatus);
}

}  // namespace tripod::check
