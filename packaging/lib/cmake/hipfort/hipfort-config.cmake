# find_package(hipfort), which gives hipfort::hip, hipfort::hipblas and hipfort::roctx. The modules
# are built for the project's Fortran compiler, and kept in its build folder.

include("${CMAKE_CURRENT_LIST_DIR}/../hip/installation.cmake")

macro(_tripod_lack_hipfort reason)
  set(hipfort_FOUND FALSE)
  set(hipfort_NOT_FOUND_MESSAGE "${reason}")
  return()
endmacro()

if(NOT HIP_PLATFORM STREQUAL "amd")
  _tripod_lack_hipfort("Tripod's hipfort needs its own runtime, and HIP_PLATFORM=amd")
endif()
foreach(_tripod_name IN LISTS hipfort_FIND_COMPONENTS)
  if(_tripod_name MATCHES "^(hip|hipblas|roctx)$")
    set(hipfort_${_tripod_name}_FOUND TRUE)
  elseif(hipfort_FIND_REQUIRED_${_tripod_name})
    _tripod_lack_hipfort("Tripod's hipfort has hip, hipblas and roctx, but no ${_tripod_name}")
  endif()
endforeach()
if(TARGET hipfort::hip)
  return()
endif()

set(_tripod_modules "${CMAKE_BINARY_DIR}/CMakeFiles/hipfort")
set(_tripod_command "${_tripod_prefix}/bin/hipfc" "--install-modules=${_tripod_modules}")
if(CMAKE_Fortran_COMPILER)
  list(APPEND _tripod_command -hipfort-compiler "${CMAKE_Fortran_COMPILER}")
endif()
execute_process(COMMAND ${_tripod_command} RESULT_VARIABLE _tripod_status)
if(NOT _tripod_status EQUAL 0)
  _tripod_lack_hipfort("hipfc could not build the modules")
endif()
file(GLOB _tripod_sources "${_tripod_prefix}/share/hipfort/*.f90")
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${_tripod_sources})

include("${CMAKE_CURRENT_LIST_DIR}/../hipblas/hipblas-config.cmake")
_tripod_import(hipfort::roctx64 libroctx64.so.4)

add_library(hipfort::hipfort-amdgcn STATIC IMPORTED)
set_target_properties(hipfort::hipfort-amdgcn PROPERTIES
  IMPORTED_LOCATION "${_tripod_modules}/lib/libhipfort-amdgcn.a"
  IMPORTED_LINK_INTERFACE_LANGUAGES Fortran
  INTERFACE_INCLUDE_DIRECTORIES "${_tripod_modules}/include/hipfort/amdgcn"
  INTERFACE_LINK_LIBRARIES hip::host)

function(_tripod_add_hipfort name)
  add_library(hipfort::${name} INTERFACE IMPORTED)
  set_property(TARGET hipfort::${name} PROPERTY
    INTERFACE_LINK_LIBRARIES hipfort::hipfort-amdgcn ${ARGN})
endfunction()
_tripod_add_hipfort(hip)
_tripod_add_hipfort(hipblas roc::hipblas)
_tripod_add_hipfort(roctx hipfort::roctx64)
