# What enable_language(HIP) links every target with HIP sources against.

include("${CMAKE_CURRENT_LIST_DIR}/../hip/installation.cmake")

_tripod_import_runtime(hip-lang)
set_property(TARGET hip-lang::device PROPERTY INTERFACE_LINK_OPTIONS
  "$<$<LINK_LANGUAGE:HIP>:--hip-link>")
set(_CMAKE_HIP_DEVICE_RUNTIME_TARGET hip-lang::device)
