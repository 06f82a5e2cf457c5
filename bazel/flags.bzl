"""Compiler flags that the C++ toolchain, the HIP rules and clang-tidy share."""

load("@env//:prefix.bzl", "PREFIX")
load(":precompiled.bzl", "sysroot_flags")

SYSROOT_FLAGS = sysroot_flags(PREFIX)

# Headers of the environment count as the toolchain's: its path changes whenever they do.
INCLUDE_FLAGS = ["-isystem", PREFIX + "/include"]

# For #embed of the build's own outputs.
EMBED_FLAGS = ["--embed-dir=$(BINDIR)/" + Label("//bazel").workspace_root, "-Wno-c23-extensions"]

# For our shared libraries, which live in other people's processes.
SHARED_LIBRARY_LINKOPTS = [
    "-Wl,--exclude-libs,ALL",
    "-Wl,-z,defs",
    "-Wl,-z,nodelete",
]

def installed_with(library, folder):
    """Links against a shared library that is looked for in the installation, and nowhere else.

    Args:
      library: Its label.
      folder: Where it lies, relative to what is being linked.

    Returns:
      Options for linkopts. The label also belongs in additional_linker_inputs.
    """
    return ["$(location %s)" % library, "-Wl,-rpath,$$ORIGIN/" + folder]

def search_flags(context):
    """Returns the flags that stand for a compilation context.

    Args:
      context: A CompilationContext.

    Returns:
      Its defines and include folders.
    """
    flags = ["-D" + define for define in context.defines.to_list()]
    for option, folders in [
        ("-I", context.includes),
        ("-iquote", context.quote_includes),
        ("-isystem", context.system_includes),
    ]:
        for folder in folders.to_list():
            flags += [option, folder]
    return flags
