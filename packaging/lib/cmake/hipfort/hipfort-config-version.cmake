# The release of hipfort whose interface this is.

set(PACKAGE_VERSION 0.5.0)
include("${CMAKE_CURRENT_LIST_DIR}/../hip/compatible-version.cmake")
