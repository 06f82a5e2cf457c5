// The C interface of libtripod_compiler.so.

#include "compiler/library.h"

#include "compiler/driver/hipcc.h"
#include "compiler/targets/targets.h"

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

int TripodHipcc(const char* prefix, const char* const* arguments) {
  tripod::Arguments words;
  for (; *arguments; ++arguments) words.emplace_back(*arguments);
  return tripod::RunHipcc(prefix, words);
}
