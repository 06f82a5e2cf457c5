// The parts of OpenCL C that every device has, and the steps of a build.

#ifndef TRIPOD_COMPILER_OPENCL_LANGUAGE_H_
#define TRIPOD_COMPILER_OPENCL_LANGUAGE_H_

#include <array>

namespace tripod::opencl {

inline constexpr std::array kExtensions = {"cl_khr_3d_image_writes",
                                           "cl_khr_byte_addressable_store",
                                           "cl_khr_fp64",
                                           "cl_khr_global_int32_base_atomics",
                                           "cl_khr_global_int32_extended_atomics",
                                           "cl_khr_int64_base_atomics",
                                           "cl_khr_int64_extended_atomics",
                                           "cl_khr_local_int32_base_atomics",
                                           "cl_khr_local_int32_extended_atomics",
                                           "cl_khr_subgroup_shuffle",
                                           "cl_khr_subgroup_shuffle_relative"};

inline constexpr std::array kFeatures = {"__opencl_c_3d_image_writes",
                                         "__opencl_c_atomic_order_acq_rel",
                                         "__opencl_c_atomic_order_seq_cst",
                                         "__opencl_c_atomic_scope_device",
                                         "__opencl_c_fp64",
                                         "__opencl_c_images",
                                         "__opencl_c_int64",
                                         "__opencl_c_read_write_images",
                                         "__opencl_c_subgroups"};

// The built-in functions come precompiled, under this name.
inline constexpr char kPrecompiledLibrary[] = "precompiled opencl";
inline constexpr char kLibraryStandard[] = "-std=c++23";

// A request's two options are one of these and the program's own.
inline constexpr char kCompileStep[] = "compile";  // A source and its headers, to an object.
inline constexpr char kBuildStep[] = "build";      // The same, to an executable.
inline constexpr char kLinkStep[] = "link";        // Binaries, to an executable or a library.

}  // namespace tripod::opencl

#endif  // TRIPOD_COMPILER_OPENCL_LANGUAGE_H_
