// The C interface of libtripod_compiler.so, which holds clang, LLVM and lld. It is private to one
// build of Tripod.

#ifndef TRIPOD_COMPILER_LIBRARY_H_
#define TRIPOD_COMPILER_LIBRARY_H_

#include <cstddef>
#include <cstdint>

extern "C" {

// The fields of tripod::Unit.
struct TripodUnit {
  const char* target;
  const char* kernel;
  int group;
  uint32_t warp_size;
  uint32_t row_lanes;
  uint32_t block[3];
  uint8_t observed;
  bool is_outline;
  const char* facts;  // Encoded, or empty.
};

using TripodSink = void (*)(void* context, const char* bytes, size_t size);

// Gives `sink` the unit's code and returns 0, or gives it a message and returns a tripod::Code.
int TripodLower(const char* bitcode, size_t size, const char* hash, const TripodUnit* unit,
                TripodSink sink, void* context);

// The same for the encoded tripod::KernelSurvey of the unit's kernel.
int TripodSurvey(const char* bitcode, size_t size, const char* hash, const TripodUnit* unit,
                 TripodSink sink, void* context);

// Gives `sink` the FILE:LINE of an address in a host's binary, or an empty text.
void TripodSourceLine(const char* binary, uint64_t address, TripodSink sink, void* context);

// These take an encoded tripod::rtc::Request, and give `sink` the reply.
void TripodCompile(const char* request, size_t size, TripodSink sink, void* context);
void TripodBuildOpenCl(const char* request, size_t size, TripodSink sink, void* context);
void TripodLink(const char* request, size_t size, TripodSink sink, void* context);

// Runs hipcc for the installation at `prefix`. `arguments` are as main has them.
int TripodHipcc(const char* prefix, const char* const* arguments);

}  // extern "C"

#endif  // TRIPOD_COMPILER_LIBRARY_H_
