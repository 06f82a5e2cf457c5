# find_package(hiprtc), which gives hiprtc::hiprtc.

include("${CMAKE_CURRENT_LIST_DIR}/../hip/installation.cmake")

_tripod_import(hiprtc::hiprtc libhiprtc.so.7 CUDA::nvrtc)
set(hiprtc_INCLUDE_DIR "${_tripod_prefix}/include")
set(hiprtc_INCLUDE_DIRS "${_tripod_prefix}/include")
set(hiprtc_LIB_INSTALL_DIR "${_tripod_prefix}/lib")
set(hiprtc_LIBRARIES hiprtc::hiprtc)
