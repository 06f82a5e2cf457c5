// The C interface of libtripod_compiler.so.

#include "compiler/library.h"

#include <llvm/Support/raw_ostream.h>

#include <algorithm>
#include <list>
#include <mutex>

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

// Keeps the last few that were used. Null if the bitcode is damaged, which LLVM's reader is not
// proof against.
std::shared_ptr<tripod::OpenImage> Open(std::string_view bitcode, const std::string& hash) {
  constexpr size_t kMostKept = 4;
  using Kept = std::pair<std::string, std::shared_ptr<tripod::OpenImage>>;
  static std::mutex mutex;
  static auto& kept = *new std::list<Kept>;
  const std::scoped_lock lock(mutex);
  if (const auto found = std::ranges::find(kept, hash, &Kept::first); found != kept.end()) {
    kept.splice(kept.begin(), kept, found);
  } else if (tripod::HashOfBitcode(bitcode) == hash) {
    kept.emplace_front(hash, std::make_shared<tripod::OpenImage>(bitcode));
    if (kept.size() > kMostKept) kept.pop_back();
  } else {
    return nullptr;
  }
  return kept.front().second;
}

int AnswerForUnit(decltype(tripod::LowerUnit)& serve, std::string_view bitcode, const char* hash,
                  const TripodUnit& unit, TripodSink sink, void* context) {
  tripod::Result<std::string> code =
      tripod::Fail(tripod::Code::kInvalidImage, "the portable image is damaged");
  const tripod::Status ran = tripod::RunGuardedOnLargeStack([&] {
    const auto image = Open(bitcode, hash);
    if (!image) return;
    code =
        serve(*image, {.target = unit.target,
                       .kernel = unit.kernel,
                       .group = unit.group,
                       .warp_size = unit.warp_size,
                       .row_lanes = unit.row_lanes,
                       .block = std::to_array(unit.block),
                       .observed = unit.observed,
                       .is_outline = unit.is_outline,
                       .facts = *unit.facts != '\0' ? std::optional(tripod::DecodeFacts(unit.facts))
                                                    : std::nullopt});
  });
  if (!ran) code = tripod::Propagate(ran);
  const std::string& bytes = code ? *code : code.error().message;
  sink(context, bytes.data(), bytes.size());
  return code ? 0 : static_cast<int>(code.error().code);
}

}  // namespace

// A process may end while another thread is still compiling. So this library's static objects are
// never destroyed: they register their destructors here, which no other library sees.
// NOLINTNEXTLINE(bugprone-reserved-identifier,readability-identifier-naming)
extern "C" int __cxa_atexit(void (* /*destroy*/)(void*), void* /*object*/,
                            void* /*library*/) noexcept {
  return 0;
}

int TripodLower(const char* bitcode, size_t size, const char* hash, const TripodUnit* unit,
                TripodSink sink, void* context) {
  return AnswerForUnit(tripod::LowerUnit, {bitcode, size}, hash, *unit, sink, context);
}

int TripodSurvey(const char* bitcode, size_t size, const char* hash, const TripodUnit* unit,
                 TripodSink sink, void* context) {
  return AnswerForUnit(tripod::SurveyUnit, {bitcode, size}, hash, *unit, sink, context);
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
  const int status = tripod::RunHipcc(prefix, words);
  llvm::outs().flush();
  return status;
}
