"""The headers that most sources include. Parsing them anew would be half of a build's time."""

_STANDARD = "algorithm array atomic chrono condition_variable expected filesystem format functional list map memory mutex optional ranges set span string thread unordered_map variant vector".split(" ")

PRECOMPILED = {
    "llvm_headers": _STANDARD + ["llvm/IR/%s.h" % name for name in ["IRBuilder", "InstIterator", "IntrinsicInst", "Module", "PassManager"]],
    "standard_headers": _STANDARD,
}

def sysroot_flags(prefix):
    """The environment's C and C++ libraries, so that a build does not depend on the machine's."""
    return [
        "--no-default-config",
        "--target=x86_64-conda-linux-gnu",
        "--gcc-toolchain=" + prefix,
        "--sysroot=" + prefix + "/x86_64-conda-linux-gnu/sysroot",
    ]

# Bazel wants every file that goes in to be the toolchain's, even the main one.
EMPTY_HEADER = "{}/x86_64-conda-linux-gnu/sysroot/usr/include/sys/errno.h"

def precompile_flags(prefix, headers):
    return ["-include" + name for name in headers] + ["-fpch-instantiate-templates", "-xc++-header", EMPTY_HEADER.format(prefix)]
