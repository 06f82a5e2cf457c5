// Marks and ranges of host code, which appear in the trace that TRIPOD_TRACE asks for.

#ifndef TRIPOD_ROCTX_INCLUDE_ROCTRACER_ROCTX_H_
#define TRIPOD_ROCTX_INCLUDE_ROCTRACER_ROCTX_H_

#ifndef TRIPOD_ROCTRACER_ROCTX_H_
#define TRIPOD_ROCTRACER_ROCTX_H_

#include <stdint.h>

#define ROCTX_VERSION_MAJOR 4
#define ROCTX_VERSION_MINOR 1

#ifdef __cplusplus
extern "C" {
#endif

#pragma GCC visibility push(default)

uint32_t roctx_version_major(void);
uint32_t roctx_version_minor(void);

void roctxMarkA(const char* message);

// A thread's ranges nest. Both give the range's level, from 0, or -1 if there is none to end.
int roctxRangePushA(const char* message);
int roctxRangePop(void);

// These may overlap, and end on another thread.
typedef uint64_t roctx_range_id_t;
roctx_range_id_t roctxRangeStartA(const char* message);
void roctxRangeStop(roctx_range_id_t id);

#pragma GCC visibility pop

#ifdef __cplusplus
}
#endif

#define roctxMark(message) roctxMarkA(message)
#define roctxRangePush(message) roctxRangePushA(message)
#define roctxRangeStart(message) roctxRangeStartA(message)

#endif  // TRIPOD_ROCTRACER_ROCTX_H_

#endif  // TRIPOD_ROCTX_INCLUDE_ROCTRACER_ROCTX_H_
