"""External repositories: the conda environment, and placeholders that keep Bazel offline."""

load("@bazel_tools//tools/build_defs/repo:utils.bzl", "maybe")
load(":precompiled.bzl", "PRECOMPILED", "precompile_flags", "sysroot_flags")

def _run(ctx, command):
    ran = ctx.execute(command, timeout = 3600)
    if ran.return_code != 0:
        fail(ran.stderr)
    return ran.stdout.strip()

def _make_environment(ctx):
    script = 'source "$0" && ensure_environment "$1"'
    return _run(ctx, ["bash", "-c", script, ctx.path(ctx.attr._script), ctx.path(ctx.attr.packages)])

def _environment_impl(ctx):
    # ./bazelw has made it. Another workspace has not.
    prefix = ctx.os.environ.get("TRIPOD_ENV") or _make_environment(ctx)
    for name in ["bin", "include", "lib", "libexec"]:
        ctx.symlink(prefix + "/" + name, name)
    ctx.symlink(prefix + "/targets/x86_64-linux/include", "cuda")
    ctx.file("prefix.bzl", "PREFIX = %r\n" % prefix)
    ctx.symlink(ctx.attr.build_file, "BUILD.bazel")

    # .bazelrc says which sources use these.
    clang = [prefix + "/bin/clang++", "-isystem", prefix + "/include"] + sysroot_flags(prefix)
    clang += ["-std=c++23", "-O2", "-DNDEBUG", "-fPIC", "-fvisibility-inlines-hidden", "-Xclang", "-fno-pch-timestamp"]
    for name, headers in PRECOMPILED.items():
        _run(ctx, clang + precompile_flags(prefix, headers) + ["-o", name + ".pch"])

_environment = repository_rule(
    implementation = _environment_impl,
    attrs = {"build_file": attr.label(), "packages": attr.label(default = "//:environment.yml"), "_script": attr.label(default = "//bazel:environment.sh")},
    environ = ["TRIPOD_ENV"],
)

_PACKAGE_BUILD = """
package(default_visibility = ["//visibility:public"])
cc_library(name = "headers", hdrs = glob(["include/**/*.h"]), includes = ["include"])
"""

def _package_impl(ctx):
    prefix = _make_environment(ctx)
    for name in ctx.attr.headers:
        ctx.symlink(prefix + "/include/" + name, "include/" + name)
    ctx.file("prefix.bzl", "PREFIX = %r\n" % prefix)
    ctx.file("BUILD.bazel", _PACKAGE_BUILD)

# A package in an environment of its own.
_package = repository_rule(
    implementation = _package_impl,
    attrs = {"headers": attr.string_list(), "packages": attr.label(), "_script": attr.label(default = "//bazel:environment.sh")},
)

def _placeholder_impl(ctx):
    for path, text in ctx.attr.files.items():
        ctx.file(path, text)
        ctx.file("/".join(path.split("/")[:-1] + ["BUILD"]))

_placeholder = repository_rule(
    implementation = _placeholder_impl,
    attrs = {"files": attr.string_dict()},
)

def _native_rules(names):
    return "".join(["def %s(**kwargs):\n    native.%s(**kwargs)\n" % (n, n) for n in names])

_SKYLIB_SETTINGS = """
BuildSettingInfo = provider(fields = ["value"])
def _impl(ctx):
    return [BuildSettingInfo(value = ctx.build_setting_value)]
bool_flag = rule(_impl, build_setting = config.bool(flag = True))
bool_setting = rule(_impl, build_setting = config.bool())
string_flag = rule(_impl, build_setting = config.string(flag = True), attrs = {"values": attr.string_list()})
string_setting = rule(_impl, build_setting = config.string(), attrs = {"values": attr.string_list()})
"""

# buildifier: disable=unnamed-macro
def tripod_repositories():
    """Declares what Tripod's build needs, and registers its C++ toolchain."""
    _environment(name = "env", build_file = Label("//bazel:env.BUILD"))
    _package(name = "rocr", headers = ["hsa"], packages = Label("//bazel:rocr.yml"))
    _package(name = "comgr", headers = ["amd_comgr"], packages = Label("//bazel:comgr.yml"))
    _package(name = "openblas", headers = ["cblas.h", "openblas_config.h"], packages = Label("//bazel:openblas.yml"))

    # Bazel's own tools load these three, and would download them. A workspace may bring its own.
    maybe(_placeholder, name = "rules_cc", files = {
        "cc/defs.bzl": _native_rules([
            "cc_binary",
            "cc_import",
            "cc_library",
            "cc_proto_library",
            "cc_test",
            "cc_toolchain",
            "cc_toolchain_suite",
        ]),
    })
    maybe(_placeholder, name = "rules_python", files = {
        "python/defs.bzl": _native_rules(["py_binary", "py_library", "py_runtime", "py_test"]),
    })
    maybe(_placeholder, name = "bazel_skylib", files = {
        "bzl_library.bzl": "def bzl_library(name, **kwargs):\n    native.filegroup(name = name)\n",
        "lib/paths.bzl": "paths = struct()\n",
        "rules/common_settings.bzl": _SKYLIB_SETTINGS,
    })
    native.register_toolchains(str(Label("//bazel:toolchain")))
