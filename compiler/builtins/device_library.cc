// The bitcode of device_lib.

#include "compiler/builtins/device_library.h"

#include "compiler/builtins/builtins.h"

namespace tripod {

std::string_view CpuLibrary() { return FindBuiltin("device_lib/cpu.bc"); }
std::string_view CommonLibrary() { return FindBuiltin("device_lib/common.bc"); }
std::string_view AmdgpuLibrary() { return FindBuiltin("device_lib/amdgpu.bc"); }
std::string_view AmdBuiltinsLibrary() { return FindBuiltin("device_lib/amd_builtins.bc"); }
std::string_view NvptxLibrary() { return FindBuiltin("device_lib/nvptx.bc"); }

}  // namespace tripod
