// AMD's builtins for other devices. Each function here replaces the intrinsic of its name, with
// underscores for dots, so this folder is the table of those that run everywhere.

#ifndef TRIPOD_DEVICE_LIB_AMD_BUILTINS_BUILTIN_H_
#define TRIPOD_DEVICE_LIB_AMD_BUILTINS_BUILTIN_H_

#define TRIPOD_AMDGCN(Result, name) extern "C" [[gnu::always_inline]] Result __tripod_amdgcn_##name

using Half = _Float16;
using Half2 = Half __attribute__((ext_vector_type(2)));
using Short2 = short __attribute__((ext_vector_type(2)));
using Wide = unsigned long long;

#endif  // TRIPOD_DEVICE_LIB_AMD_BUILTINS_BUILTIN_H_
