// hiprtc's links.

#include <hip/hiprtc.h>

#include <cstdio>

#include "compiler/client/link_state.h"
#include "support/environment.h"
#include "support/handles.h"

namespace tripod::rtc {
namespace {

struct Links : HandleTable<hiprtcLinkState, LinkState> {
  Links() : HandleTable("link state") {}
};

// A link has no log to ask for, so what a result cannot tell is printed.
hiprtcResult Conclude(const char* call, const Status& status) {
  if (status) return HIPRTC_SUCCESS;
  const auto& [code, message] = status.error();
  if (code != Code::kFileNotFound && code != Code::kInvalidImage) return HIPRTC_ERROR_INVALID_INPUT;
  if (Setting("TRIPOD_LOG") != "none")
    std::fprintf(stderr, "tripod: %s: %s\n", call, message.c_str());
  return code == Code::kFileNotFound ? HIPRTC_ERROR_PROGRAM_CREATION_FAILURE : HIPRTC_ERROR_LINKING;
}

}  // namespace

extern "C" {

hiprtcResult hiprtcLinkCreate(unsigned count, hiprtcJIT_option* options, void** values,
                              hiprtcLinkState* state) {
  if (!state || (count > 0 && (!options || !values))) return HIPRTC_ERROR_INVALID_INPUT;
  const auto link = LinkState::Create(count, options, values);
  if (!link) return HIPRTC_ERROR_INVALID_OPTION;
  *state = Lasting<Links>().Add(*link);
  return HIPRTC_SUCCESS;
}

hiprtcResult hiprtcLinkAddFile(hiprtcLinkState state, hiprtcJITInputType type, const char* path,
                               unsigned /*count*/, hiprtcJIT_option* /*options*/,
                               void** /*values*/) {
  if (!path) return HIPRTC_ERROR_INVALID_INPUT;
  return Conclude(__func__, Lasting<Links>().Find(state).and_then(
                                [&](const auto& link) { return link->AddFile(type, path); }));
}

hiprtcResult hiprtcLinkAddData(hiprtcLinkState state, hiprtcJITInputType type, void* data,
                               size_t size, const char* name, unsigned /*count*/,
                               hiprtcJIT_option* /*options*/, void** /*values*/) {
  if (!data || size == 0) return HIPRTC_ERROR_INVALID_INPUT;
  return Conclude(__func__, Lasting<Links>().Find(state).and_then([&](const auto& link) {
    return link->AddData(type, name, {static_cast<const char*>(data), size});
  }));
}

hiprtcResult hiprtcLinkComplete(hiprtcLinkState state, void** code, size_t* size) {
  if (!code || !size) return HIPRTC_ERROR_INVALID_INPUT;
  return Conclude(__func__, Lasting<Links>().Find(state).and_then(
                                [&](const auto& link) { return link->Complete(code, size); }));
}

hiprtcResult hiprtcLinkDestroy(hiprtcLinkState state) {
  return Conclude(__func__, Lasting<Links>().Erase(state));
}

}  // extern "C"

}  // namespace tripod::rtc
