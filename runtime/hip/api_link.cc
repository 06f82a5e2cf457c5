// Linking device code at run time.

#include "compiler/client/link_state.h"
#include "runtime/hip/api.h"

namespace tripod::hip {
namespace {

struct Links : HandleTable<hipLinkState_t, LinkState> {
  Links() : HandleTable("link state") {}
};

}  // namespace

extern "C" {

hipError_t hipLinkCreate(unsigned count, hipJitOption* options, void** values,
                         hipLinkState_t* state) {
  return Api(__func__, count, options, values, state).Store(state, [&](Thread&) {
    return LinkState::Create(count, options, values).transform([](const auto& link) {
      return Lasting<Links>().Add(link);
    });
  });
}

hipError_t hipLinkAddData(hipLinkState_t state, hipJitInputType type, void* data, size_t size,
                          const char* name, unsigned count, hipJitOption* options, void** values) {
  return Api(__func__, state, type, data, size, name, count, options,
             values)([&](Thread&) -> Status {
    if (!data || size == 0) return Fail(Code::kInvalidImage, "the input is null or empty");
    return Lasting<Links>().Find(state).and_then([&](const auto& link) {
      return link->AddData(type, name, {static_cast<const char*>(data), size});
    });
  });
}

hipError_t hipLinkAddFile(hipLinkState_t state, hipJitInputType type, const char* path,
                          unsigned count, hipJitOption* options, void** values) {
  return Api(__func__, state, type, path, count, options, values).Needs(path)([&](Thread&) {
    return Lasting<Links>().Find(state).and_then(
        [&](const auto& link) { return link->AddFile(type, path); });
  });
}

hipError_t hipLinkComplete(hipLinkState_t state, void** code, size_t* size) {
  return Api(__func__, state, code, size).Needs(code, size).AlwaysExplain()([&](Thread&) {
    return Lasting<Links>()
        .Find(state)
        .and_then([&](const auto& link) { return link->Complete(code, size); })
        .or_else(Recode(Code::kInvalidHandle, Code::kInvalidValue));
  });
}

hipError_t hipLinkDestroy(hipLinkState_t state) {
  return Api(__func__, state)([&](Thread&) {
    return Lasting<Links>().Erase(state).or_else(Recode(Code::kInvalidHandle, Code::kInvalidValue));
  });
}

}  // extern "C"

}  // namespace tripod::hip
