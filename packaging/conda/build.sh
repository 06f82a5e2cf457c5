#!/usr/bin/env bash
# The recipe's build. Tripod gets a folder of its own, because its libomp.so and lib/clang would
# overwrite those of LLVM's packages. The environment's usual folders then lead there.
set -euo pipefail

read -ra flags <<<"$BAZEL_FLAGS"
trap './bazelw clean --expunge' EXIT
./bazelw run --noshow_progress "${flags[@]}" //:install -- "$PREFIX/lib/tripod"

(
  cd "$PREFIX/lib/tripod"
  mkdir -p "$PREFIX"/{bin,etc/OpenCL/vendors,lib/pkgconfig}
  for program in bin/*; do ln -s "../lib/tripod/$program" "$PREFIX/$program"; done
  cp etc/OpenCL/vendors/tripod.icd "$PREFIX/etc/OpenCL/vendors"

  # These find the installation from their own paths, and do not follow links.
  for file in lib/pkgconfig/*; do sed '/^prefix=/s|$|/lib/tripod|' "$file" >"$PREFIX/$file"; done
  for file in lib/cmake/*/*; do
    mkdir -p "$PREFIX/${file%/*}"
    echo "include(\"\${CMAKE_CURRENT_LIST_DIR}/../../tripod/$file\")" >"$PREFIX/$file"
  done
)
