# What all of Tripod's CMake packages share: where the installation is, and for which platform.

get_filename_component(_tripod_prefix "${CMAKE_CURRENT_LIST_DIR}/../../.." ABSOLUTE)

if(NOT HIP_PLATFORM)
  if(CMAKE_HIP_PLATFORM)
    set(HIP_PLATFORM "${CMAKE_HIP_PLATFORM}")
  elseif(NOT "$ENV{HIP_PLATFORM}" STREQUAL "")
    set(HIP_PLATFORM "$ENV{HIP_PLATFORM}")
  else()
    set(HIP_PLATFORM amd)
  endif()
endif()
if(HIP_PLATFORM STREQUAL "amd")
  set(HIP_COMPILER clang)
  set(HIP_RUNTIME rocclr)
elseif(HIP_PLATFORM STREQUAL "nvidia")
  set(HIP_COMPILER nvcc)
  set(HIP_RUNTIME cuda)
  find_package(CUDAToolkit QUIET)
else()
  message(FATAL_ERROR "HIP_PLATFORM is '${HIP_PLATFORM}', but must be amd or nvidia")
endif()

# Defines `target` as the shared library `file`, or on NVIDIA's platform as the toolkit's libraries
# that follow.
function(_tripod_import target file)
  if(TARGET ${target})
    return()
  endif()
  if(HIP_PLATFORM STREQUAL "amd")
    add_library(${target} SHARED IMPORTED)
    set_target_properties(${target} PROPERTIES
      IMPORTED_LOCATION "${_tripod_prefix}/lib/${file}"
      IMPORTED_SONAME "${file}")
  else()
    add_library(${target} INTERFACE IMPORTED)
    foreach(library IN LISTS ARGN)
      if(TARGET ${library})
        set_property(TARGET ${target} APPEND PROPERTY INTERFACE_LINK_LIBRARIES ${library})
      endif()
    endforeach()
  endif()
  string(TOUPPER "${HIP_PLATFORM}" platform)
  set_target_properties(${target} PROPERTIES
    INTERFACE_COMPILE_DEFINITIONS "__HIP_PLATFORM_${platform}__=1"
    INTERFACE_INCLUDE_DIRECTORIES "${_tripod_prefix}/include")
endfunction()

# Defines the targets `host` and `device` of a namespace, above its `amdhip64`.
function(_tripod_import_runtime namespace)
  if(TARGET ${namespace}::host)
    return()
  endif()
  _tripod_import(${namespace}::amdhip64 libamdhip64.so.7 CUDA::cudart CUDA::cuda_driver)
  add_library(${namespace}::host INTERFACE IMPORTED)
  add_library(${namespace}::device INTERFACE IMPORTED)
  set_property(TARGET ${namespace}::host PROPERTY INTERFACE_LINK_LIBRARIES ${namespace}::amdhip64)
  set_property(TARGET ${namespace}::device PROPERTY INTERFACE_LINK_LIBRARIES ${namespace}::host)
endfunction()

# CMake looks for C++20's modules with a program that comes with clang, but not with Tripod.
if(NOT DEFINED CMAKE_CXX_SCAN_FOR_MODULES AND NOT CMAKE_CXX_COMPILER_CLANG_SCAN_DEPS
   AND CMAKE_CXX_COMPILER_ID STREQUAL "Clang")
  set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
endif()
