# find_package(rocblas), for projects that link rocBLAS but call only hipBLAS. A real rocBLAS is
# taken if there is one. Otherwise roc::rocblas is a target with nothing in it.

find_path(_tripod_real_rocblas rocblas-targets.cmake NO_CACHE
  PATHS ENV ROCM_PATH /opt/rocm
  PATH_SUFFIXES lib/cmake/rocblas lib64/cmake/rocblas "lib/${CMAKE_LIBRARY_ARCHITECTURE}/cmake/rocblas")
if(_tripod_real_rocblas)
  include("${_tripod_real_rocblas}/rocblas-config.cmake")
  return()
endif()
if(NOT rocblas_FIND_QUIETLY)
  message(STATUS "rocBLAS is not installed: roc::rocblas is empty, and serves only code that calls hipBLAS")
endif()
if(NOT TARGET roc::rocblas)
  add_library(roc::rocblas INTERFACE IMPORTED)
endif()
