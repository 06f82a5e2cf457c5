"""The aspect that runs clang-tidy on each source of a target: ./bazelw build --config=tidy //..."""

load(":flags.bzl", "INCLUDE_FLAGS", "SYSROOT_FLAGS", "search_flags")
load(":providers.bzl", "LintInfo")

_FLAGS = SYSROOT_FLAGS + INCLUDE_FLAGS + ["-std=c++23"]

# Without the build's precompiled headers, so that this also finds a source that lacks an include.
def _describe_cc(target, ctx):
    contexts = [each[CcInfo].compilation_context for each in [target] + ctx.rule.attr.deps if CcInfo in each]
    context = cc_common.merge_compilation_contexts(compilation_contexts = contexts)
    copts = [ctx.expand_make_variables("copts", flag, {}) for flag in ctx.rule.attr.copts]

    return LintInfo(
        sources = [source for source in ctx.rule.files.srcs if source.extension == "cc"],
        inputs = depset(ctx.rule.files.srcs, transitive = [context.headers]),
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
    },
)
