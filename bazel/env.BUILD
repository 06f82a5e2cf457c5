"""Libraries and programs of the conda environment."""

load(":prefix.bzl", "PREFIX")

package(default_visibility = ["//visibility:public"])

LIB = PREFIX + "/lib/"

CUDA = PREFIX + "/targets/x86_64-linux"

exports_files([
    "bin/ptxas",
    "libexec/llvm/FileCheck",
    "lib/libbenchmark.so.1",
    "lib/libbenchmark_main.so.1",
    "lib/libgcc_s.so.1",
    "lib/libgtest.so.1.18.0",
    "lib/libgtest_main.so.1.18.0",
    "lib/libOpenCL.so.1",
    "lib/libomp.so",
    "lib/libstdc++.so.6",
])

filegroup(
    name = "clang_resources",
    srcs = glob([
        "lib/clang/21/include/**",
    ]),
)

# What -fsanitize, --coverage, profiling and --rtlib=compiler-rt link into a program.
filegroup(
    name = "compiler_rt",
    srcs = glob(["lib/clang/21/lib/linux/*clang_rt." + name for name in [
        "asan*",
        "builtins*",
        "crt*",
        "lsan*",
        "profile*",
        "tsan*",
        "ubsan*",
    ]]),
)

# What C asks of a compiler, and clang's changes to C++'s headers. hiprtc has its own operator new.
filegroup(
    name = "clang_c_headers",
    srcs = glob(
        ["lib/clang/21/include/" + name for name in [
            "__std*.h",
            "cuda_wrappers/**",
            "float.h",
            "inttypes.h",
            "iso646.h",
            "limits.h",
            "opencl-c-base.h",
            "std*.h",
        ]],
        exclude = ["lib/clang/21/include/cuda_wrappers/new"],
    ),
)

cc_library(name = "json")

cc_library(
    name = "zlib",
    linkopts = [LIB + "libz.a"],
)

cc_library(
    name = "zstd",
    linkopts = [LIB + "libzstd.a"],
)

# The linker takes only the archive members that are used.
cc_library(
    name = "llvm",
    linkopts = [PREFIX + "/" + archive for archive in glob(
        [
            "lib/libclang*.a",
            "lib/liblldCommon*.a",
            "lib/liblldELF*.a",
            "lib/libLLVM*.a",
        ],
        exclude = [
            "lib/libclangd*.a",
            "lib/libclangDaemon*.a",
            "lib/libclangTidy*.a",
        ],
    )],
    deps = [
        ":zlib",
        ":zstd",
    ],
)

# The environment's shared libraries need its shared libstdc++.
cc_library(
    name = "shared_libraries",
    linkopts = [
        LIB + "libstdc++.so.6",
        LIB + "libgcc_s.so.1",
        "-Wl,-rpath," + LIB,
    ],
    visibility = ["//visibility:private"],
)

[cc_library(
    name = name,
    linkopts = [LIB + "lib" + library + ".so"],
    deps = [":shared_libraries"],
) for name, library in {
    "benchmark": "benchmark",
    "gtest": "gtest",
    "libclang": "clang",
    "mpfr": "mpfr",
    "opencl": "OpenCL",
}.items()]

cc_library(
    name = "gtest_main",
    linkopts = [LIB + "libgtest_main.so"],
    deps = [":gtest"],
)

cc_library(
    name = "cuda_headers",
    hdrs = glob([
        "cuda/*.h",
        "cuda/*.hpp",
        "cuda/crt/*",
    ]),
    includes = ["cuda"],
)

cc_library(
    name = "cudart",
    linkopts = [CUDA + "/lib/libcudart_static.a"],
)

cc_library(name = "boost")

cc_library(name = "cli11")

cc_library(
    name = "benchmark_main",
    linkopts = [LIB + "libbenchmark_main.so"],
    deps = [":benchmark"],
)

# Its functions are looked up by name, so the linker must keep it unasked.
cc_library(
    name = "sleef",
    linkopts = ["-Wl,--push-state,--no-as-needed," + LIB + "libsleef.so,--pop-state"],
    deps = [":shared_libraries"],
)

cc_library(
    name = "nvrtc",
    linkopts = [
        CUDA + "/lib/libnvrtc.so",
        "-Wl,-rpath," + CUDA + "/lib",
    ],
)

filegroup(
    name = "precompiled",
    srcs = glob(["*.pch"]),
)
