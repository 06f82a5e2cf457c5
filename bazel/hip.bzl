"""hip_library, hip_binary and hip_test: cc_* rules whose sources Tripod's hipcc compiles."""

load("@bazel_tools//tools/cpp:toolchain_utils.bzl", "find_cpp_toolchain", "use_cpp_toolchain")
load("@env//:prefix.bzl", "PREFIX")
load(":flags.bzl", "INCLUDE_FLAGS", "SYSROOT_FLAGS", "search_flags")
load(":precompiled.bzl", "EMPTY_HEADER")
load(":providers.bzl", "LintInfo")

_LINT_FLAGS = ["-xhip", "--offload-host-only", "-nogpuinc", "-nogpulib", "--hip-version=7.1.0", "-include", "hip/detail/prelude.h"]

_PrecompiledInfo = provider(
    doc = "A library's headers from outside the workspace, already parsed.",
    fields = {"host": "For hipcc.", "device": "The same."},
)

def _precompile(ctx, flags, headers):
    def make(side, options):
        output = ctx.actions.declare_file("%s.%s.pch" % (ctx.label.name, side))
        ctx.actions.run(
            executable = ctx.file._hipcc,
            arguments = flags + options + ["-include" + name for name in ctx.attr.precompiled] +
                        ["-fpch-instantiate-templates", "-Xclang", "-emit-pch", "-Xclang", "-fno-pch-timestamp"] +
                        ["-cuid=precompiled", "-c", "-xhip", EMPTY_HEADER.format(PREFIX), "-o", output.path],
            inputs = depset(ctx.files._compiler, transitive = [headers]),
            outputs = [output],
            # The result records where it found each header.
            execution_requirements = {"no-sandbox": "1"},
            mnemonic = "HipPrecompile",
        )
        return output

    return _PrecompiledInfo(
        host = make("host", ["--offload-host-only"]),
        device = make("device", ["--offload-device-only", "-emit-llvm"]),
    )

def _hip_library_impl(ctx):
    toolchain = find_cpp_toolchain(ctx)
    features = cc_common.configure_features(ctx = ctx, cc_toolchain = toolchain)
    dependencies = [dep[CcInfo] for dep in ctx.attr.deps]
    context, _ = cc_common.compile(
        name = ctx.label.name,
        actions = ctx.actions,
        feature_configuration = features,
        cc_toolchain = toolchain,
        public_hdrs = ctx.files.hdrs,
        compilation_contexts = [dep.compilation_context for dep in dependencies],
    )
    sources = [source for source in ctx.files.srcs if source.extension != "h"]
    headers = depset([f for f in ctx.files.srcs if f.extension == "h"], transitive = [context.headers])
    common = ["-std=c++20", "-O3", "-fPIC"] + search_flags(context) + ctx.attr.copts
    ours = SYSROOT_FLAGS + ctx.fragments.cpp.copts + INCLUDE_FLAGS + common

    flags, env = ours, {}
    if ctx.attr.platform == "nvidia":
        # nvcc has no -iquote, and drives the system's g++.
        flags = ["-I" if flag == "-iquote" else flag for flag in common] + INCLUDE_FLAGS
        env = {"CUDA_PATH": PREFIX, "HIP_PLATFORM": "nvidia", "PATH": "/usr/bin:/bin"}

    provided = [dep[_PrecompiledInfo] for dep in ctx.attr.deps if _PrecompiledInfo in dep][:1]
    if ctx.attr.precompiled:
        provided = [_precompile(ctx, ours, headers)]
    parsed = []

    # Other options could change what the headers mean.
    if provided and not env and ctx.attr.copts in [[], ["-w"]]:
        parsed = [provided[0].host, provided[0].device]
        flags = flags + ["-Xclang", "-fno-validate-pch"]
        for side, file in zip(["host", "device"], parsed):
            flags += ["-Xarch_" + side, "-Wp,-include-pch," + file.path]

    objects = []
    for source in sources:
        output = ctx.actions.declare_file("_objs/%s/%s.o" % (ctx.label.name, source.short_path))

        # By default clang derives a file's identity from its absolute path, which is the sandbox's.
        identity = [] if env else ["-cuid=" + output.short_path]
        ctx.actions.run(
            executable = ctx.file._hipcc,
            arguments = flags + identity + ["--offload-arch=" + arch for arch in ctx.attr.offload_archs] +
                        ["-c", source.path, "-o", output.path],
            env = env,
            inputs = depset([source] + parsed + ctx.files._compiler + (ctx.files._wrappers if env else []), transitive = [headers]),
            outputs = [output],
            mnemonic = "HipCompile",
            progress_message = "Compiling %s with hipcc" % source.short_path,
        )
        objects.append(output)

    linking, _ = cc_common.create_linking_context_from_compilation_outputs(
        name = ctx.label.name,
        actions = ctx.actions,
        feature_configuration = features,
        cc_toolchain = toolchain,
        compilation_outputs = cc_common.create_compilation_outputs(pic_objects = depset(objects)),
        linking_contexts = [dep.linking_context for dep in dependencies],
        alwayslink = ctx.attr.alwayslink,
        disallow_dynamic_library = True,
    )
    return provided + [
        CcInfo(compilation_context = context, linking_context = linking),
        DefaultInfo(
            files = depset(objects),
            runfiles = ctx.runfiles().merge_all([dep[DefaultInfo].default_runfiles for dep in ctx.attr.deps]),
        ),
        LintInfo(
            sources = [] if env else sources,
            inputs = headers,
            flags = [flag for flag in ours if not flag.startswith("--device-math")] + _LINT_FLAGS,
        ),
    ]

_hip_library = rule(
    implementation = _hip_library_impl,
    attrs = {
        "alwayslink": attr.bool(),
        "copts": attr.string_list(),
        "deps": attr.label_list(providers = [CcInfo]),
        "hdrs": attr.label_list(allow_files = True),
        "offload_archs": attr.string_list(),
        "platform": attr.string(values = ["amd", "nvidia"]),
        "precompiled": attr.string_list(),
        "srcs": attr.label_list(allow_files = [".cc", ".cpp", ".cu", ".h", ".hip"]),
        "_cc_toolchain": attr.label(default = "@bazel_tools//tools/cpp:current_cc_toolchain"),
        # Built for the target, which is also the host, so that the compiler is built only once.
        "_compiler": attr.label(default = "//:compiler_prefix"),
        "_wrappers": attr.label(default = "//:nvidia_prefix"),
        "_hipcc": attr.label(default = "//:hipcc", allow_single_file = True),
    },
    fragments = ["cpp"],
    toolchains = use_cpp_toolchain(),
)

def hip_library(name, deps = [], platform = "amd", **kwargs):
    """A library of HIP sources, on which cc_* rules may depend.

    Args:
      name: The target's name.
      deps: C++ and HIP libraries. The runtime is added.
      platform: "nvidia" builds with nvcc and the CUDA runtime instead, as HIP_PLATFORM does.
      **kwargs: srcs, hdrs, copts and alwayslink as for cc_library, offload_archs, the targets of ready
        code, and precompiled, names of headers that the sources of its dependents all start from.
    """
    runtime = Label("//bazel:cuda_runtime" if platform == "nvidia" else "//:hip")
    _hip_library(name = name, deps = deps + [runtime], platform = platform, **kwargs)

def _executable(cc_rule, name, **kwargs):
    compiling = {
        key: kwargs.pop(key)
        for key in ["srcs", "deps", "copts", "offload_archs", "platform"]
        if key in kwargs
    }
    hip_library(
        name = name + ".objects",
        alwayslink = True,
        testonly = kwargs.get("testonly", cc_rule == native.cc_test),
        tags = kwargs.get("tags"),
        visibility = ["//visibility:private"],
        **compiling
    )
    cc_rule(name = name, deps = [name + ".objects"], **kwargs)

def hip_binary(name, **kwargs):
    """A HIP program. Takes the arguments of hip_library and cc_binary."""
    _executable(native.cc_binary, name, **kwargs)

def hip_test(name, **kwargs):
    """A HIP test. Takes the arguments of hip_library and cc_test."""
    _executable(native.cc_test, name, **kwargs)
