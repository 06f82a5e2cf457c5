# The version is that of the headers.

file(STRINGS "${CMAKE_CURRENT_LIST_DIR}/../../../include/hip/hip_version.h" _tripod_version
  REGEX "^#define HIP_VERSION_(MAJOR|MINOR|PATCH) ")
string(REGEX MATCHALL "[0-9]+" _tripod_version "${_tripod_version}")
list(JOIN _tripod_version . PACKAGE_VERSION)

include("${CMAKE_CURRENT_LIST_DIR}/compatible-version.cmake")
