// The host's events in the trace.

#include "runtime/core/tracer.h"
#include "runtime/hip/private.h"

void __tripod_trace_host(char phase, const char* name, uint64_t id) {
  if (tripod::Tracer* tracer = tripod::Tracer::Get())
    tracer->TraceHost(phase, name ? name : "", id);
}
