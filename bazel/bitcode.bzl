"""The rules that compile device library sources into one LLVM bitcode file, and that for the host."""

load("@env//:prefix.bzl", "PREFIX")
load(":providers.bzl", "LintInfo")

def _bitcode_impl(ctx):
    root = ctx.label.workspace_root or "."
    flags = ["--no-default-config", "-std=c++23", "-ffreestanding", "-fno-exceptions", "-iquote", root]
    flags += ["-isystem", root + "/device_lib/include"]

    # Nothing is fused by chance, and a kernel that flushes subnormals may still inline the library.
    flags += ["-ffp-contract=off", "-fdenormal-fp-math=dynamic", "-fno-math-errno"]
    flags += ["-Wall", "-Wextra", "-Wno-missing-designated-field-initializers", "-Werror"] + ctx.attr.copts
    parts = []
    for source in ctx.files.srcs:
        part = ctx.actions.declare_file("_%s/%s.bc" % (ctx.label.name, source.path))
        ctx.actions.run(
            executable = PREFIX + "/bin/clang++",
            arguments = flags + ["-O2", "-emit-llvm", "-c", source.path, "-o", part.path],
            inputs = [source] + ctx.files.hdrs,
            outputs = [part],
            mnemonic = "BitcodeCompile",
        )
        parts.append(part)
    output = ctx.actions.declare_file(ctx.label.name + ".bc")
    ctx.actions.run(
        executable = PREFIX + "/bin/llvm-link",
        arguments = [part.path for part in parts] + ["-o", output.path],
        inputs = parts,
        outputs = [output],
        mnemonic = "BitcodeLink",
    )
    return [
        DefaultInfo(files = depset([output])),
        LintInfo(sources = ctx.files.srcs if ctx.attr.lint else [], inputs = depset(ctx.files.hdrs), flags = flags),
    ]

bitcode = rule(
    implementation = _bitcode_impl,
    attrs = {
        "copts": attr.string_list(),
        "hdrs": attr.label_list(allow_files = True),
        "lint": attr.bool(default = True, doc = "False where another target has the same sources."),
        "srcs": attr.label_list(allow_files = [".cc"]),
    },
)

def _host_object_impl(ctx):
    linked = ctx.actions.declare_file(ctx.label.name + ".bc")
    inputs = [ctx.file.entries, ctx.file.library]
    ctx.actions.run(
        executable = PREFIX + "/bin/llvm-link",
        arguments = ["--only-needed", "--internalize", "-o", linked.path] + [each.path for each in inputs],
        inputs = inputs,
        outputs = [linked],
        mnemonic = "BitcodeLink",
    )
    ctx.actions.run(
        executable = PREFIX + "/bin/clang++",
        arguments = ["--no-default-config", "-O2", "-fPIC", "-ffp-contract=off", "-c", linked.path, "-o", ctx.outputs.out.path] + ctx.attr.copts,
        inputs = [linked],
        outputs = [ctx.outputs.out],
        mnemonic = "BitcodeCompile",
    )

host_object = rule(
    doc = "An object file of `entries`, with what they need of `library` inlined.",
    implementation = _host_object_impl,
    attrs = {
        "copts": attr.string_list(),
        "entries": attr.label(allow_single_file = True),
        "library": attr.label(allow_single_file = True),
        "out": attr.output(),
    },
)
