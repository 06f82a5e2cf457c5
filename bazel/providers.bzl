"""Providers that Tripod's rules share."""

LintInfo = provider(
    doc = "How clang-tidy parses the sources of a rule that is not a cc_* rule.",
    fields = {
        "flags": "Compiler flags.",
        "inputs": "A depset of the files that the sources include.",
        "sources": "A list of files.",
    },
)
