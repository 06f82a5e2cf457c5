// The C interface of libtripod_compiler.so.

#include "compiler/library.h"

#include "compiler/driver/hipcc.h"
#include "compiler/frontend/link_image.h"
#include "compiler/ir/guard.h"
#include "compiler/objects/source_lines.h"
#include "compiler/opencl/build.h"
#include "compiler/rtc/compile.h"
#include "compiler/rtc/link.h"
#include "compiler/targets/targets.h"

namespace {

void Answer(tripod::rtc::Reply (&serve)(const tripod::rtc::Request&), std::string_view request,
            TripodSink sink, void* context) {
  std::string reply;
  const tripod::Status ran = tripod::RunGuardedOnLargeStack(
      [&] { reply = Encode(serve(tripod::rtc::DecodeRequest(request))); });
  if (!ran) reply = Encode(tripod::rtc::Reply{.log = "error: " + ran.error().message + "\n"});
  sink(context, reply.data(), reply.size());
}

}  // namespace

int TripodLower(const char* bitcode, size_t size, const char* hash, const TripodUnit* unit,
                TripodSink sink, void* context) {
  tripod::Result<std::string> code =
      tripod::Fail(tripod::Code::kInvalidImage, "the portable image is damaged");
  const tripod::Status ran = tripod::RunGuardedOnLargeStack([&] {
    // LLVM's reader is not proof against damage.
    if (tripod::HashOfBitcode({bitcode, size}) != hash) return;
    code = tripod::LowerUnit({bitcode, size}, {.target = unit->target,
                                               .kernel = unit->kernel,
                                               .group = unit->group,
                                               .warp_size = unit->warp_size,
                                               .row_lanes = unit->row_lanes,
                                               .block = std::to_array(unit->block),
                                               .observed = unit->observed});
  });
  if (!ran) code = tripod::Propagate(ran);
  const std::string& bytes = code ? *code : code.error().message;
  sink(context, bytes.data(), bytes.size());
  return code ? 0 : static_cast<int>(code.error().code);
}

void TripodSourceLine(const char* binary, uint64_t address, TripodSink sink, void* context) {
  std::string line;
  std::ignore =
      tripod::RunGuardedOnLargeStack([&] { line = tripod::SourceLineOf(binary, address); });
  sink(context, line.data(), line.size());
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
