// The options of clang's that hipcc does not simply hand to both sides.

#include "compiler/driver/option_kinds.h"

#include <clang/Driver/Options.h>

#include <algorithm>
#include <array>

namespace tripod {

namespace id = clang::driver::options;

bool HasNoEffect(const llvm::opt::Arg& argument) {
  // Only AMD's own clang knows these.
  const llvm::StringRef spelling = argument.getSpelling();
  if (IsOneOf(argument, id::OPT_UNKNOWN))
    return spelling.starts_with("-parallel-jobs=") || spelling == "-famd-opt" ||
           spelling == "-fno-amd-opt";
  return IsOneOf(argument, id::OPT_hip_link, id::OPT_offload_link, id::OPT_flto_EQ,
                 id::OPT_foffload_lto_EQ, id::OPT_mllvm, id::OPT_rocm_path_EQ, id::OPT_hip_path_EQ,
                 id::OPT_rocm_device_lib_path_EQ, id::OPT_hip_device_lib_EQ,
                 id::OPT_offload_compression_level_EQ, id::OPT_offload_new_driver,
                 id::OPT_offload_jobs_EQ, id::OPT_Xoffload_linker, id::OPT_fgpu_inline_threshold_EQ,
                 id::OPT_fgpu_sanitize, id::OPT_fno_gpu_sanitize, id::OPT_mcode_object_version_EQ,
                 id::OPT_mprintf_kind_EQ, id::OPT_mcumode, id::OPT_mno_cumode,
                 id::OPT_amdgpu_arch_tool_EQ, id::OPT_mtgsplit, id::OPT_mno_tgsplit,
                 id::OPT_mamdgpu_precise_memory_op, id::OPT_mno_amdgpu_precise_memory_op);
}

bool IsRefused(const llvm::opt::Arg& argument) {
  return IsOneOf(argument, id::OPT_hipstdpar, id::OPT_hipstdpar_interpose_alloc,
                 id::OPT_fhip_emit_relocatable, id::OPT_gpu_instrument_lib_EQ, id::OPT_offload_EQ,
                 id::OPT_offload_targets_EQ, id::OPT_foffload_via_llvm, id::OPT_gpulibc,
                 id::OPT_Xarch__);
}

bool IsForHostOnly(const llvm::opt::Arg& argument) {
  const llvm::StringRef spelling = argument.getSpelling();
  return std::ranges::any_of(std::array{"-fsanitize", "-fprofile-", "-fcoverage-", "--coverage",
                                        "-coverage", "-ftest-coverage", "-finstrument-", "-pg"},
                             [&](const char* start) { return spelling.starts_with(start); });
}

bool IsForDeviceOnly(const llvm::opt::Arg& argument) {
  return IsOneOf(
      argument, id::OPT_fgpu_flush_denormals_to_zero, id::OPT_fno_gpu_flush_denormals_to_zero,
      id::OPT_fhip_fp32_correctly_rounded_divide_sqrt,
      id::OPT_fno_hip_fp32_correctly_rounded_divide_sqrt, id::OPT_gpu_max_threads_per_block_EQ,
      id::OPT_mamdgpu_ieee, id::OPT_mno_amdgpu_ieee);
}

}  // namespace tripod
