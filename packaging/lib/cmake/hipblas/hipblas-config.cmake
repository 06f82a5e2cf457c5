# find_package(hipblas), which gives roc::hipblas.

include("${CMAKE_CURRENT_LIST_DIR}/../hip/installation.cmake")

if(NOT HIP_PLATFORM STREQUAL "amd")
  set(hipblas_FOUND FALSE)
  set(hipblas_NOT_FOUND_MESSAGE "Tripod's hipBLAS needs its own runtime, and HIP_PLATFORM=amd")
  return()
endif()
_tripod_import_runtime(hip)
_tripod_import(roc::hipblas libhipblas.so.3)
set_property(TARGET roc::hipblas PROPERTY INTERFACE_LINK_LIBRARIES hip::host)
set(hipblas_INCLUDE_DIRS "${_tripod_prefix}/include")
set(hipblas_LIBRARIES roc::hipblas)
