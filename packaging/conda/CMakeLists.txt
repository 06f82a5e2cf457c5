# For the package's test: CMake finds the compiler and the libraries with nothing set but PATH.
cmake_minimum_required(VERSION 3.21)
project(saxpy LANGUAGES HIP)
find_package(hip 7 REQUIRED)
find_package(hipblas REQUIRED)
add_executable(saxpy examples/saxpy.hip)
target_link_libraries(saxpy roc::hipblas)
