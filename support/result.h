// The error type of all internal code, and the functions that make one.

#ifndef TRIPOD_SUPPORT_RESULT_H_
#define TRIPOD_SUPPORT_RESULT_H_

#include <cstdint>
#include <expected>
#include <format>
#include <string>
#include <utility>

namespace tripod {

// Each value equals that of the hipError_t with the same meaning.
enum class Code : uint16_t {
  kInvalidValue = 1,
  kOutOfMemory = 2,
  kNotInitialized = 3,
  kInvalidConfiguration = 9,
  kInvalidPitch = 12,
  kInvalidSymbol = 13,
  kInvalidDevicePointer = 17,
  kInvalidCopyDirection = 21,
  kInsufficientDriver = 35,
  kMissingConfiguration = 52,
  kInvalidFunction = 98,
  kNoDevice = 100,
  kInvalidDevice = 101,
  kInvalidImage = 200,
  kInvalidContext = 201,
  kNoBinary = 209,
  kUnsupportedLimit = 215,
  kPeerUnsupported = 217,
  kInvalidSource = 300,
  kFileNotFound = 301,
  kLoadFailed = 303,
  kOperatingSystem = 304,
  kInvalidHandle = 400,
  kIllegalState = 401,
  kNotFound = 500,
  kNotReady = 600,
  kIllegalAddress = 700,
  kLaunchOutOfResources = 701,
  kLaunchTimeOut = 702,
  kPeerAlreadyEnabled = 704,
  kPeerNotEnabled = 705,
  kDestroyed = 709,
  kAssert = 710,
  kAlreadyRegistered = 712,
  kNotRegistered = 713,
  kLaunchFailure = 719,
  kCooperativeLaunchTooLarge = 720,
  kNotSupported = 801,
  kCaptureUnsupported = 900,
  kCaptureInvalidated = 901,
  kCaptureMerge = 902,
  kCaptureUnmatched = 903,
  kCaptureUnjoined = 904,
  kCaptureIsolation = 905,
  kCaptureImplicit = 906,
  kCapturedEvent = 907,
  kCaptureWrongThread = 908,
  kGraphUpdateFailure = 910,
  kInvalidChannels = 911,
  kInvalidTexture = 912,
  kUnknown = 999,
};

struct Error {
  Code code;
  std::string message;
};

template <typename T>
using Result = std::expected<T, Error>;
using Status = Result<void>;

// Out of line, since formatting adds seconds to the build of each file that holds its code.
std::string FormatMessage(std::string_view format, std::format_args args);

template <typename... Args>
[[nodiscard]] std::unexpected<Error> Fail(Code code, std::format_string<Args...> format,
                                          Args&&... args) {
  return std::unexpected(Error{code, FormatMessage(format.get(), std::make_format_args(args...))});
}

template <typename... Args>
[[nodiscard]] std::unexpected<Error> InvalidValue(std::format_string<Args...> format,
                                                  Args&&... args) {
  return Fail(Code::kInvalidValue, format, std::forward<Args>(args)...);
}

// Passes the error of `failed` on, as a result of any type.
template <typename T>
[[nodiscard]] std::unexpected<Error> Propagate(const Result<T>& failed) {
  return std::unexpected(failed.error());
}

// Calls `function` with the values of two results, or gives the first error.
template <typename A, typename B, typename Function>
auto Both(Result<A> a, Result<B> b, Function function) -> decltype(function(*a, *b)) {
  if (!a) return Propagate(a);
  if (!b) return Propagate(b);
  return function(*a, *b);
}

}  // namespace tripod

#endif  // TRIPOD_SUPPORT_RESULT_H_
