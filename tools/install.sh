#!/usr/bin/env bash
# Installs Tripod, laid out as ROCm is. Every link in it is relative, so it can be moved.
#
#   ./bazelw run //:install -- PREFIX
set -euo pipefail

if [[ $# != 2 ]]; then
  echo "usage: ./bazelw run //:install -- PREFIX" >&2
  exit 2
fi
built=$PWD/$(dirname "$1")/..
cd "${BUILD_WORKING_DIRECTORY:-.}"
mkdir -p -- "$2"
cd -- "$2"
# Old files are replaced and not overwritten, which would crash programs that are using them.
cp -RL --remove-destination --no-preserve=mode -- "$built/." .
for program in "$built"/bin/*; do chmod +x "bin/${program##*/}"; done

mkdir -p lib/llvm/bin .info share/hip etc/OpenCL/vendors
ln -sfT lib/llvm llvm
for name in clang clang++ clang-cpp amdclang amdclang++; do ln -sf ../../../bin/hipcc "lib/llvm/bin/$name"; done
for name in amdclang amdclang++; do ln -sf hipcc "bin/$name"; done
for name in roc-obj-ls roc-obj-extract; do ln -sf roc-obj "bin/$name"; done
for name in libamdhip64 libhiprtc libhiprtc-builtins; do ln -sf "$name.so.7" "lib/$name.so"; done
ln -sf libhipblas.so.3 lib/libhipblas.so
ln -sf libroctx64.so.4 lib/libroctx64.so

# The loader takes no path relative to this file, so this line alone must follow a move.
echo "$PWD/lib/libamdocl64.so" >etc/OpenCL/vendors/tripod.icd

# Build systems read the version from these two files.
IFS=.- read -r major minor patch _ < <(HIP_PLATFORM=amd bin/hipconfig --version --newline)
echo "$major.$minor.$patch" >.info/version
printf 'HIP_VERSION_%s\n' "MAJOR=$major" "MINOR=$minor" "PATCH=$patch" >share/hip/version
echo "Installed Tripod in $PWD"
