#!/usr/bin/env python3
"""Writes compile_commands.json at the root of the checkout, for clangd.

The commands are those of the clang-tidy aspect and not the build's. They are plain clang's for
C++, HIP and the device library alike, and name no precompiled header, which another version of
clangd could not read.
"""

import json
import subprocess
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent


def bazel(*arguments: str) -> str:
    return subprocess.check_output([ROOT / "bazelw", *arguments], cwd=ROOT, text=True).strip()


def main() -> None:
    graph = bazel("aquery", "--config=tidy", "--output=jsonproto", "mnemonic(ClangTidy, //...)")
    # Bazel links bazel-out into the checkout, but not the folder of external repositories.
    output_base = Path(bazel("info", "output_base"))
    compiler = str(output_base / "external/env/bin/clang++")
    commands = {}
    for action in json.loads(graph)["actions"]:
        arguments = action["arguments"]
        source, _, *flags = arguments[arguments.index("--") - 1 :]
        flags = [str(output_base / f) if f.startswith("external/") else f for f in flags]
        commands[source] = {
            "directory": str(ROOT),
            "file": source,
            "arguments": [compiler, *flags, "-c", source],
        }
    output = ROOT / "compile_commands.json"
    output.write_text(json.dumps(list(commands.values()), indent=1))
    print(f"Wrote {len(commands)} commands to {output}")


if __name__ == "__main__":
    main()
