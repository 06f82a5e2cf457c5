"""One benchmark's sources, built by both compilers."""

load("//bazel:hip.bzl", "hip_binary")

# buildifier: disable=unnamed-macro
def tripod_and_cuda(srcs):
    """Builds a Google Benchmark program as `:tripod` with hipcc, and as `:cuda` with nvcc."""
    for name, platform in {"tripod": "amd", "cuda": "nvidia"}.items():
        hip_binary(
            name = name,
            srcs = srcs,
            offload_archs = ["sm_90"],
            platform = platform,
            deps = ["@env//:benchmark_main"],
        )
