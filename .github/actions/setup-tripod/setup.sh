#!/usr/bin/env bash
# The steps of action.yml: setup.sh describe|build|activate
set -euo pipefail
cd "$(dirname "$0")/../../.."

prefix=$RUNNER_TEMP/tripod

# An action's copy of its repository has no .git, and lies where hashFiles() does not look.
hash_sources() {
  find . -name .git -prune -o -type f ! -name '*.md' ! -path './docs/*' -print0 |
    LC_ALL=C sort -z | xargs -0 sha256sum | sha256sum | cut -c1-32
}

case ${1-} in
  describe)
    hash=$(hash_sources)
    printf '%s\n' "prefix=$prefix" "key=tripod-$(<VERSION)-$hash" >>"$GITHUB_OUTPUT"
    ;;
  build)
    # With no server, which would hold on to its memory for the rest of the job.
    ./bazelw --batch run --noshow_progress --experimental_convenience_symlinks=ignore //:install -- "$prefix"
    ;;
  activate)
    "$prefix/bin/hipconfig" --check
    echo "$prefix/bin" >>"$GITHUB_PATH"
    printf '%s\n' "ROCM_PATH=$prefix" "HIP_PATH=$prefix" >>"$GITHUB_ENV"
    ;;
  *)
    echo "usage: setup.sh describe|build|activate" >&2
    exit 2
    ;;
esac
