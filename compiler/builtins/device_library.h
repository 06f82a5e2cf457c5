// The bitcode of device_lib.

#ifndef TRIPOD_COMPILER_BUILTINS_DEVICE_LIBRARY_H_
#define TRIPOD_COMPILER_BUILTINS_DEVICE_LIBRARY_H_

#include <string_view>

namespace tripod {

std::string_view CpuLibrary();
std::string_view CommonLibrary();
std::string_view AmdgpuLibrary();
std::string_view AmdBuiltinsLibrary();
std::string_view NvptxLibrary();

}  // namespace tripod

#endif  // TRIPOD_COMPILER_BUILTINS_DEVICE_LIBRARY_H_
