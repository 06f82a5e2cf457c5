"""The rule that lays built files out as an installation."""

load("@env//:prefix.bzl", "PREFIX")

_MODE = "//command_line_option:compilation_mode"

def _prefix_impl(ctx):
    outputs = []
    for source, output in zip(ctx.files.programs, ctx.outputs.outs):
        # Copies, not links: programs and libraries find each other from their real paths.
        ctx.actions.run_shell(
            command = 'cp -L "$1" "$2"',
            arguments = [source.path, output.path],
            inputs = [source],
            outputs = [output],
            mnemonic = "PrefixCopy",
        )
        outputs.append(output)
    for target, folder in ctx.attr.trees.items():
        for source in target.files.to_list():
            below = source.path.rpartition("/" + folder + "/")[2]
            output = ctx.actions.declare_file("/".join([ctx.attr.root, folder, below]))
            if source.extension in ["a", "so"]:
                # Debug information is four fifths of a prebuilt library.
                ctx.actions.run(
                    executable = PREFIX + "/bin/llvm-strip",
                    arguments = ["--strip-debug", source.path, "-o", output.path],
                    inputs = [source],
                    outputs = [output],
                    mnemonic = "PrefixStrip",
                )
            else:
                ctx.actions.symlink(output = output, target_file = source)
            outputs.append(output)
    for name, path in ctx.attr.aliases.items():
        output = ctx.actions.declare_file(ctx.attr.root + "/" + name)
        original = [each for each in outputs if each.path.endswith("/" + path)][0]
        ctx.actions.symlink(output = output, target_file = original)
        outputs.append(output)
    return [DefaultInfo(files = depset(outputs), runfiles = ctx.runfiles(outputs))]

def _optimised_impl(settings, _):
    mode = settings[_MODE]
    return {_MODE: "opt" if mode == "fastbuild" else mode}

# Bazel's default mode would give another workspace a slow compiler and runtime.
_optimised = transition(implementation = _optimised_impl, inputs = [_MODE], outputs = [_MODE])

prefix = rule(
    implementation = _prefix_impl,
    attrs = {
        "aliases": attr.string_dict(doc = "Further names for files, both relative to the root."),
        "outs": attr.output_list(doc = "Where each of the programs goes."),
        "programs": attr.label_list(allow_files = True, cfg = _optimised),
        "root": attr.string(),
        "trees": attr.label_keyed_string_dict(doc = "Files keep their paths from this folder on."),
    },
)
