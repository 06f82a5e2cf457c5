#!/usr/bin/env bash
# Builds libraries.hip with plain hipcc against Debian's packages of ROCm 7's header libraries, which
# it downloads and unpacks on first use, and runs it at both warp sizes and under the checker.
#
#   ./bazelw run //conformance/rocm:libraries
#
# It ends with status 77 if the packages cannot be had.
set -euo pipefail

home=${XDG_CACHE_HOME:-$HOME/.cache}/tripod-rocm-libraries

download() (
  mkdir -p "$home/lists/partial" && cd "$home" || exit
  # shellcheck disable=SC2016 # apt expands it.
  mirror=$(apt-get indextargets --format '$(REPO_URI)' 'Label: Debian' | head -1)
  echo "deb [signed-by=/usr/share/keyrings/debian-archive-keyring.gpg] $mirror experimental main" >sources.list
  apt=(apt-get -qq -o "Dir::Etc::sourcelist=$home/sources.list" -o Dir::Etc::sourceparts=-
    -o "Dir::State::lists=$home/lists" -o "Dir::Cache=$home")
  "${apt[@]}" update && "${apt[@]}" download lib{rocprim,hipcub,rocthrust,rocrand,hiprand}-dev || exit
  for package in *.deb; do dpkg -x "$package" . || exit; done
  touch .complete
)

if [[ ! -e $home/.complete ]] && ! download; then
  echo "skipped: Debian's packages of ROCm's libraries cannot be had"
  exit 77
fi
root/bin/hipcc -isystem "$home/usr/include" conformance/rocm/libraries.hip -o "$home/libraries"
for lanes in 32 64; do TRIPOD_CACHE_DIR='' TRIPOD_CPU_WARP_SIZE=$lanes "$home/libraries"; done
TRIPOD_CACHE_DIR='' TRIPOD_CHECK=all "$home/libraries"
