# find_package(hip). hip::host is the runtime, for any compiler. hip::device also compiles a target's
# C++ sources as HIP, for GPU_TARGETS, and needs hipcc or Tripod's clang++ as the C++ compiler.

include("${CMAKE_CURRENT_LIST_DIR}/installation.cmake")

if(NOT TARGET hip::device)
  _tripod_import_runtime(hip)
  if(HIP_PLATFORM STREQUAL "amd")
    if(NOT GPU_TARGETS)
      set(GPU_TARGETS "${AMDGPU_TARGETS}")
    endif()
    list(TRANSFORM GPU_TARGETS PREPEND "--offload-arch=" OUTPUT_VARIABLE _tripod_targets)
    set_property(TARGET hip::device PROPERTY INTERFACE_COMPILE_OPTIONS
      "$<$<COMPILE_LANGUAGE:CXX>:SHELL:-x hip;${_tripod_targets}>")
    set_property(TARGET hip::device PROPERTY INTERFACE_LINK_OPTIONS
      "$<$<LINK_LANG_AND_ID:CXX,Clang>:--hip-link;${_tripod_targets}>")
  endif()
endif()

set(HIP_PACKAGE_PREFIX_DIR "${_tripod_prefix}")
set(HIP_CLANG_ROOT "${_tripod_prefix}/lib/llvm")
if(NOT HIP_CXX_COMPILER)
  set(HIP_CXX_COMPILER "${CMAKE_CXX_COMPILER}")
endif()
if(NOT ROCM_PATH)
  set(ROCM_PATH "${_tripod_prefix}")
endif()
set(HIP_CLANG_NUM_PARALLEL_JOBS 1)
set(GPU_BUILD_TARGETS "${GPU_TARGETS}")
foreach(_tripod_name hip HIP)
  set(${_tripod_name}_INCLUDE_DIR "${_tripod_prefix}/include")
  set(${_tripod_name}_INCLUDE_DIRS "${_tripod_prefix}/include")
  set(${_tripod_name}_LIB_INSTALL_DIR "${_tripod_prefix}/lib")
  set(${_tripod_name}_BIN_INSTALL_DIR "${_tripod_prefix}/bin")
  set(${_tripod_name}_HIPCC_EXECUTABLE "${_tripod_prefix}/bin/hipcc")
  set(${_tripod_name}_HIPCONFIG_EXECUTABLE "${_tripod_prefix}/bin/hipconfig")
  set(${_tripod_name}_LIBRARY hip::host hip::device)
  set(${_tripod_name}_LIBRARIES hip::host hip::device)
endforeach()
