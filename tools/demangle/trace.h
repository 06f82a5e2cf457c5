// The kernel names in a profiler's trace.

#ifndef TRIPOD_TOOLS_DEMANGLE_TRACE_H_
#define TRIPOD_TOOLS_DEMANGLE_TRACE_H_

#include <string>
#include <string_view>

namespace tripod {

// Changes nothing but the names.
std::string DemangleTrace(std::string_view trace);

}  // namespace tripod

#endif  // TRIPOD_TOOLS_DEMANGLE_TRACE_H_
