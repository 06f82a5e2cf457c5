// The C interface of libtripod_compiler.so.

#include "compiler/library.h"

#include <llvm/Support/thread.h>

#include "compiler/driver/hipcc.h"
#include "compiler/opencl/build.h"
#include "compiler/rtc/compile.h"
#include "compiler/rtc/link.h"
#include "compiler/targets/targets.h"

namespace {

// Clang recurses deeply, and the caller's thread may have a small stack.
void Answer(tripod::rtc::Reply (&serve)(const tripod::rtc::Request&), std::string_view request,
            TripodSink sink, void* context) {
  constexpr std::optional<unsigned> kStackBytes = 8 << 20;
  std::string reply;
  llvm::thread(kStackBytes, [&] {
    reply = Encode(serve(tripod::rtc::DecodeRequest(request)));
  }).join();
  sink(context, reply.data(), reply.size());
}

}  // namespace

int TripodLower(const char* bitcode, size_t size, const TripodUnit* unit, TripodSink sink,
                void* context) {
  const tripod::Result<std::string> code =
      tripod::LowerUnit({bitcode, size}, {.target = unit->target,
                                          .kernel = unit->kernel,
                                          .group = unit->group,
                                          .warp_size = unit->warp_size,
                                          .row_lanes = unit->row_lanes,
                                          .block = std::to_array(unit->block)});
  const std::string& bytes = code ? *code : code.error().message;
  sink(context, bytes.data(), bytes.size());
  return code ? 0 : static_cast<int>(code.error().code);
}

void TripodCompile(const char* request, size_t size, TripodSink sink, void* context) {
  Answer(tripod::rtc::Compile, {request, size}, sink, context);
}

void TripodBuildOpenCl(const char* request, size_t size, TripodSink sink, void* context) {
  Answer(tripod::opencl::Build, {request, size}, sink, context);
}

void TripodLink(const char* request, size_t size, TripodSink sink, void* context) {
  Answer(tripod::rtc::Link, {request, size}, sink, context);
}

int TripodHipcc(const char* prefix, const char* const* arguments) {
  tripod::Arguments words;
  for (; *arguments; ++arguments) words.emplace_back(*arguments);
  return tripod::RunHipcc(prefix, words);
}
