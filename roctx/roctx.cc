// libroctx64. The runtime writes the trace.

#include <roctracer/roctx.h>

#include <map>
#include <mutex>
#include <string>

#include "runtime/hip/private.h"
#include "support/handles.h"

namespace {

thread_local int depth = 0;

// The trace pairs the end of a range with its start by name too.
struct OpenRanges {
  std::mutex mutex;
  roctx_range_id_t last = 0;
  std::map<roctx_range_id_t, std::string> names;
};

}  // namespace

uint32_t roctx_version_major() { return ROCTX_VERSION_MAJOR; }
uint32_t roctx_version_minor() { return ROCTX_VERSION_MINOR; }

void roctxMarkA(const char* message) { __tripod_trace_host('i', message, 0); }

int roctxRangePushA(const char* message) {
  __tripod_trace_host('B', message, 0);
  return depth++;
}

int roctxRangePop() {
  if (depth == 0) return -1;
  __tripod_trace_host('E', nullptr, 0);
  return --depth;
}

roctx_range_id_t roctxRangeStartA(const char* message) {
  auto& open = tripod::Lasting<OpenRanges>();
  const std::scoped_lock lock(open.mutex);
  open.names[++open.last] = message ? message : "";
  __tripod_trace_host('b', message, open.last);
  return open.last;
}

void roctxRangeStop(roctx_range_id_t id) {
  auto& open = tripod::Lasting<OpenRanges>();
  const std::scoped_lock lock(open.mutex);
  if (const auto range = open.names.extract(id))
    __tripod_trace_host('e', range.mapped().c_str(), id);
}
