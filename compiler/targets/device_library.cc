// The bitcode of device_lib.

#include "compiler/targets/device_library.h"

namespace tripod {
namespace {

constexpr unsigned char kCpu[] = {
#embed "device_lib/cpu.bc"
};

constexpr unsigned char kCommon[] = {
#embed "device_lib/common.bc"
};

constexpr unsigned char kNvptx[] = {
#embed "device_lib/nvptx.bc"
};

template <size_t N>
std::string_view View(const unsigned char (&bytes)[N]) {
  return {reinterpret_cast<const char*>(bytes), N};
}

}  // namespace

std::string_view CpuLibrary() { return View(kCpu); }
std::string_view CommonLibrary() { return View(kCommon); }
std::string_view NvptxLibrary() { return View(kNvptx); }

}  // namespace tripod
