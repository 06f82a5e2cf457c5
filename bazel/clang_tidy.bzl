"""The aspect that runs clang-tidy on each source of a target: ./bazelw build --config=tidy //..."""

load("@env//:prefix.bzl", "PREFIX")
load(":flags.bzl", "INCLUDE_FLAGS", "SYSROOT_FLAGS", "search_flags")
load(":precompiled.bzl", "precompile_flags")
load(":providers.bzl", "LintInfo")

_FLAGS = SYSROOT_FLAGS + INCLUDE_FLAGS + ["-std=c++23"]

def _tidy_header_impl(ctx):
    output = ctx.actions.declare_file(ctx.label.name + ".pch")
    ctx.actions.run(
        executable = ctx.var["clang_tidy"].removesuffix("clang-tidy") + "clang++-22",
        arguments = _FLAGS + precompile_flags(PREFIX, ctx.attr.headers) + ["-o", output.path],
        outputs = [output],
        mnemonic = "TidyHeader",
    )
    return [DefaultInfo(files = depset([output]))]

tidy_header = rule(
    doc = "Precompiles headers for clang-tidy, whose clang is not the build's.",
    implementation = _tidy_header_impl,
    attrs = {"headers": attr.string_list()},
)

def _describe_cc(target, ctx):
    contexts = [each[CcInfo].compilation_context for each in [target] + ctx.rule.attr.deps if CcInfo in each]
    context = cc_common.merge_compilation_contexts(compilation_contexts = contexts)
    copts = [ctx.expand_make_variables("copts", flag, {}) for flag in ctx.rule.attr.copts]
    header = ctx.file._llvm if "llvm" in [dep.label.name for dep in ctx.rule.attr.deps] else ctx.file._standard
    if not [flag for flag in copts if flag.startswith("-march")]:
        copts += ["-include-pch", header.path, "-Xclang", "-fno-validate-pch"]
    return LintInfo(
        sources = [source for source in ctx.rule.files.srcs if source.extension == "cc"],
        inputs = depset(ctx.rule.files.srcs + [header], transitive = [context.headers]),
        flags = _FLAGS + search_flags(context) + copts,
    )

def _clang_tidy_impl(target, ctx):
    if LintInfo in target:
        info = target[LintInfo]
    elif ctx.rule.kind in ["cc_binary", "cc_library", "cc_test"]:
        info = _describe_cc(target, ctx)
    else:
        return []

    stamps = []
    for source in info.sources:
        if not source.is_source:
            continue
        stamp = ctx.actions.declare_file("_tidy/%s/%s.ok" % (ctx.label.name, source.short_path))
        ctx.actions.run_shell(
            command = '"${@:2}" >"$1" 2>&1 || { cat "$1"; exit 1; }',
            arguments = [stamp.path, ctx.var["clang_tidy"], "--quiet", "--config-file=" + ctx.file._config.path, source.path, "--"] + info.flags,
            inputs = depset([source, ctx.file._config], transitive = [info.inputs]),
            outputs = [stamp],
            mnemonic = "ClangTidy",
            progress_message = "Linting %s" % source.short_path,
        )
        stamps.append(stamp)
    return [OutputGroupInfo(tidy = depset(stamps))]

clang_tidy = aspect(
    implementation = _clang_tidy_impl,
    attrs = {
        "_config": attr.label(default = "//:.clang-tidy", allow_single_file = True),
        "_llvm": attr.label(default = "//bazel:llvm_headers", allow_single_file = True),
        "_standard": attr.label(default = "//bazel:standard_headers", allow_single_file = True),
    },
)
