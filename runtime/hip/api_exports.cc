// Finding the library's functions by name, and those of them that follow from functions.def alone.

#include <dlfcn.h>
#include <hip/hip_version.h>

#include "runtime/hip/api.h"

namespace tripod::hip {
namespace {

template <typename Result>
Result Refuse(const char* name) {
  const hipError_t error = Api(name)(
      [](Thread&) -> Status { return Fail(Code::kNotSupported, "the function is not supported"); });
  if constexpr (std::is_same_v<Result, hipError_t>) return error;
  if constexpr (std::is_same_v<Result, const char*>) return "unknown";
  return {};
}

template <auto Function>
struct PerThread;

template <typename... Parameters, hipError_t (*Function)(Parameters...)>
struct PerThread<Function> {
  static hipError_t Call(Parameters... arguments) {
    Thread::Current().null_is_own_stream = true;
    const hipError_t result = Function(arguments...);
    Thread::Current().null_is_own_stream = false;
    return result;
  }
};

// The library's exports are the list. A name without its prefix would be found in the C library.
void* FindFunction(std::string name, int version, bool per_thread) {
  constexpr int kNewLayoutVersion = 600;
  static void* const kLibrary = dlopen("libamdhip64.so.7", RTLD_LAZY | RTLD_NOLOAD);
  if (!name.starts_with("hip") && !name.starts_with("__hip")) return nullptr;
  if (name == "hipGetDeviceProperties" || name == "hipChooseDevice")
    name += version < kNewLayoutVersion ? "R0000" : "R0600";
  void* twin = per_thread ? dlsym(kLibrary, (name + "_spt").c_str()) : nullptr;
  return twin ? twin : dlsym(kLibrary, name.c_str());
}

}  // namespace

extern "C" {

hipError_t hipGetProcAddress(const char* name, void** function, int version, uint64_t flags,
                             hipDriverProcAddressQueryResult* outcome) {
  return Api(__func__, name, function, version, flags, outcome)
      .Needs(name, function)([&](Thread&) -> Status {
        *function = FindFunction(name, version, flags == hipEnablePerThreadDefaultStream);
        StoreIfWanted(outcome, *function ? HIP_GET_PROC_ADDRESS_SUCCESS
                                         : HIP_GET_PROC_ADDRESS_SYMBOL_NOT_FOUND);
        return *function ? Status() : InvalidValue("there is no function '{}'", name);
      });
}

hipError_t hipGetDriverEntryPoint(const char* name, void** function, unsigned long long flags,
                                  hipDriverEntryPointQueryResult* outcome) {
  return Api(__func__, name, function, flags, outcome)
      .Needs(name, function)
      .Within(flags, hipEnableDefault,
              hipEnablePerThreadDefaultStream)([&](Thread& thread) -> Status {
        const bool per_thread = flags == hipEnableDefault
                                    ? thread.null_is_own_stream
                                    : flags == hipEnablePerThreadDefaultStream;
        *function = FindFunction(name, (100 * HIP_VERSION_MAJOR) + HIP_VERSION_MINOR, per_thread);
        StoreIfWanted(outcome,
                      *function ? hipDriverEntryPointSuccess : hipDriverEntryPointSymbolNotFound);
        return *function ? Status() : InvalidValue("there is no function '{}'", name);
      });
}

// A twin has its function's parameters, which only a template can name. The loader binds the twin's
// symbol to the template's instance.
#define __TRIPOD_PER_THREAD(node, name)                              \
  decltype(name)* Resolve_##name() { return PerThread<name>::Call; } \
  [[gnu::ifunc("Resolve_" #name)]] decltype(name) name##_spt;
#include <hip/detail/functions/per_thread.def>

#pragma clang diagnostic ignored "-Wunused-parameter"
#undef __TRIPOD_DEFAULT
#define __TRIPOD_DEFAULT(value)
#define TRIPOD_DEFINE_FULL(...)
#define TRIPOD_DEFINE_HINT(...)
#define TRIPOD_DEFINE_NONE(Result, name, parameters) \
  Result name parameters { return Refuse<Result>(#name); }
#define __TRIPOD_TOPIC(title)
#define __TRIPOD_API(node, state, ...) TRIPOD_DEFINE_##state(__VA_ARGS__)
#include <hip/detail/functions.def>

// AMD's own tools call these. There is no header to give, and no such tool is served.
void __hipGetPCH(const char** header, unsigned* bytes) {
  StoreIfWanted(header, nullptr);
  StoreIfWanted(bytes, 0);
}
const char* hipGetCmdName(unsigned /*operation*/) { return Refuse<const char*>(__func__); }
void hipRegisterTracerCallback(const void* /*callback*/) {
  std::ignore = Refuse<hipError_t>(__func__);
}

}  // extern "C"
}  // namespace tripod::hip
