# The older find_package(HIP MODULE), in which hipcc compiles .cu and .hip files, and those with the
# property HIP_SOURCE_PROPERTY_FORMAT:
#
#   hip_add_executable(NAME SOURCES... [HIPCC_OPTIONS ...] [CLANG_OPTIONS ...] [NVCC_OPTIONS ...])
#   hip_add_library(NAME [STATIC|SHARED|MODULE] SOURCES... and the same options)
#   hip_compile(OBJECTS_VARIABLE SOURCES... and the same options)
#   hip_include_directories(FOLDERS...)
#   hip_reset_flags()
#
# HIP_HIPCC_FLAGS, HIP_CLANG_FLAGS and HIP_NVCC_FLAGS, each also with _CONFIGURATION, add options.

include("${CMAKE_CURRENT_LIST_DIR}/installation.cmake")
include("${CMAKE_CURRENT_LIST_DIR}/hip-config-version.cmake")
include(FindPackageHandleStandardArgs)

set(HIP_ROOT_DIR "${_tripod_prefix}")
set(HIP_CLANG_PATH "${HIP_ROOT_DIR}/lib/llvm/bin")
set(HIP_INCLUDE_DIRS "${HIP_ROOT_DIR}/include")
set(HIP_HIPCC_EXECUTABLE "${HIP_ROOT_DIR}/bin/hipcc")
set(HIP_HIPCONFIG_EXECUTABLE "${HIP_ROOT_DIR}/bin/hipconfig")
set(HIP_HIPCC_CMAKE_LINKER_HELPER "${HIP_ROOT_DIR}/bin/hipcc_cmake_linker_helper")
set(HIP_VERSION "${PACKAGE_VERSION}")
set(HIP_VERSION_STRING "${PACKAGE_VERSION}")
list(GET _tripod_version 0 HIP_VERSION_MAJOR)
list(GET _tripod_version 1 HIP_VERSION_MINOR)
list(GET _tripod_version 2 HIP_VERSION_PATCH)
find_package_handle_standard_args(HIP REQUIRED_VARS HIP_ROOT_DIR VERSION_VAR HIP_VERSION)

if(NOT CMAKE_HIP_COMPILER_LOADED)
  set(_tripod_link
    "\"${CMAKE_COMMAND}\" -E env HIP_PLATFORM=${HIP_PLATFORM} \"${HIP_HIPCC_EXECUTABLE}\"")
  set(_tripod_inputs "<LINK_FLAGS> <OBJECTS> -o <TARGET> <LINK_LIBRARIES>")
  set(CMAKE_HIP_LINK_EXECUTABLE "${_tripod_link} <FLAGS> ${_tripod_inputs}")
  set(CMAKE_HIP_CREATE_SHARED_MODULE "${_tripod_link} -shared ${_tripod_inputs}")
  set(CMAKE_HIP_CREATE_SHARED_LIBRARY
    "${_tripod_link} -shared <SONAME_FLAG><TARGET_SONAME> ${_tripod_inputs}")
  set(CMAKE_SHARED_LIBRARY_SONAME_HIP_FLAG "-Wl,-soname,")
  foreach(_tripod_kind EXECUTABLE SHARED_LIBRARY)
    set(CMAKE_${_tripod_kind}_RUNTIME_HIP_FLAG "-Wl,-rpath,")
    set(CMAKE_${_tripod_kind}_RUNTIME_HIP_FLAG_SEP ":")
  endforeach()
  set(CMAKE_HIP_ARCHIVE_CREATE "<CMAKE_AR> qc <TARGET> <LINK_FLAGS> <OBJECTS>")
  set(CMAKE_HIP_ARCHIVE_APPEND "<CMAKE_AR> q <TARGET> <LINK_FLAGS> <OBJECTS>")
  set(CMAKE_HIP_ARCHIVE_FINISH "<CMAKE_RANLIB> <TARGET>")
endif()

macro(hip_include_directories)
  foreach(_tripod_folder ${ARGN})
    get_filename_component(_tripod_folder "${_tripod_folder}" ABSOLUTE)
    list(APPEND HIP_HIPCC_INCLUDE_ARGS_USER "-I${_tripod_folder}")
  endforeach()
endmacro()

macro(hip_reset_flags)
  foreach(_tripod_tool HIPCC CLANG NVCC)
    foreach(_tripod_suffix "" _DEBUG _RELEASE _MINSIZEREL _RELWITHDEBINFO)
      unset(HIP_${_tripod_tool}_FLAGS${_tripod_suffix})
    endforeach()
  endforeach()
endmacro()

# Adds the commands that compile the HIP sources among the arguments, with the settings of `target`
# if there is one. Sets `objects` to their outputs, and `rest` to the other arguments.
function(_tripod_compile target objects rest)
  cmake_parse_arguments(given "" "" "HIPCC_OPTIONS;CLANG_OPTIONS;NVCC_OPTIONS;HCC_OPTIONS" ${ARGN})
  string(TOUPPER "${CMAKE_BUILD_TYPE}" type)
  string(TOUPPER "${HIP_COMPILER}" compiler)
  set(flags -fPIC ${HIP_HIPCC_INCLUDE_ARGS_USER})
  if(HIP_PLATFORM STREQUAL "amd")
    separate_arguments(host UNIX_COMMAND "${CMAKE_CXX_FLAGS} ${CMAKE_CXX_FLAGS_${type}}")
    list(APPEND flags ${host})
  endif()
  if(CMAKE_CXX_STANDARD)
    list(APPEND flags -std=c++${CMAKE_CXX_STANDARD})
  endif()
  foreach(tool HIPCC ${compiler})
    foreach(flag IN LISTS HIP_${tool}_FLAGS HIP_${tool}_FLAGS_${type} given_${tool}_OPTIONS)
      separate_arguments(words UNIX_COMMAND "${flag}")
      list(APPEND flags ${words})
    endforeach()
  endforeach()
  if(target)
    set(folders "$<TARGET_PROPERTY:${target},INCLUDE_DIRECTORIES>")
    set(macros "$<TARGET_PROPERTY:${target},COMPILE_DEFINITIONS>")
  else()
    get_directory_property(folders INCLUDE_DIRECTORIES)
    get_directory_property(macros COMPILE_DEFINITIONS)
  endif()

  set(outputs)
  set(others)
  foreach(source IN LISTS given_UNPARSED_ARGUMENTS)
    get_source_file_property(marked "${source}" HIP_SOURCE_PROPERTY_FORMAT)
    get_source_file_property(header "${source}" HEADER_FILE_ONLY)
    if(header OR NOT (marked OR source MATCHES "\\.(cu|hip)$"))
      list(APPEND others "${source}")
      continue()
    endif()
    get_filename_component(source "${source}" ABSOLUTE)
    get_filename_component(name "${source}" NAME)
    string(MD5 identity "${source} ${flags}")
    set(folder "${CMAKE_CURRENT_BINARY_DIR}/CMakeFiles/${target}.hip/${identity}")
    file(MAKE_DIRECTORY "${folder}")
    add_custom_command(
      OUTPUT "${folder}/${name}.o"
      COMMAND "${CMAKE_COMMAND}" -E env HIP_PLATFORM=${HIP_PLATFORM} "${HIP_HIPCC_EXECUTABLE}"
        "$<$<BOOL:${folders}>:-I$<JOIN:${folders},;-I>>"
        "$<$<BOOL:${macros}>:-D$<JOIN:${macros},;-D>>"
        ${flags} -MD -MF "${folder}/${name}.d" -c -x hip "${source}" -o "${folder}/${name}.o"
      DEPENDS "${source}"
      DEPFILE "${folder}/${name}.d"
      COMMENT "Building HIP object ${name}.o"
      COMMAND_EXPAND_LISTS VERBATIM)
    list(APPEND outputs "${folder}/${name}.o")
  endforeach()
  set(${objects} ${outputs} PARENT_SCOPE)
  set(${rest} ${others} PARENT_SCOPE)
endfunction()

function(hip_compile variable)
  _tripod_compile("" objects rest ${ARGN})
  set(${variable} ${objects} PARENT_SCOPE)
endfunction()

function(hip_add_executable target)
  _tripod_compile(${target} objects rest ${ARGN})
  add_executable(${target} ${rest} ${objects})
  set_target_properties(${target} PROPERTIES LINKER_LANGUAGE HIP HIP_ARCHITECTURES OFF)
endfunction()

function(hip_add_library target)
  _tripod_compile(${target} objects rest ${ARGN})
  add_library(${target} ${rest} ${objects})
  set_target_properties(${target} PROPERTIES LINKER_LANGUAGE HIP HIP_ARCHITECTURES OFF)
endfunction()
