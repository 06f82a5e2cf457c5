#!/usr/bin/env bash
# Compiles and links Fortran with HIP. docs/fortran.md describes it.
set -euo pipefail

prefix=$(dirname "$(dirname "$(readlink -f "$0")")")
compiler=${HIPFORT_COMPILER:-gfortran}
sources=$prefix/share/hipfort

fail() {
  echo "hipfc: $1" >&2
  exit 1
}

# The two large files are compiled side by side. Each is an object of its own, so a program links only
# the libraries that it calls.
build_modules() (
  cd "$1"
  local compile=("$compiler" -c -fPIC -ffunction-sections) status=0
  "${compile[@]}" "$sources/hipblas.f90" &
  "${compile[@]}" "$sources"/{hipfort,roctx}.f90 || status=$?
  wait $!
  ((status == 0))
  "${compile[@]}" "$sources/check.f90"
  ar rc libhipfort-amdgcn.a ./*.o
  rm ./*.o
)

# A compiler reads only its own modules, so each gets them built on first use.
find_modules() {
  command -v "$compiler" >/dev/null || fail "cannot find the Fortran compiler '$compiler'"
  local key
  key=$({ "$compiler" --version && cat "$sources"/*.f90; } | sha256sum)
  modules=${TRIPOD_CACHE_DIR:-${XDG_CACHE_HOME:-$HOME/.cache}/tripod}/fortran-${key:0:16}
  [[ ! -d $modules ]] || return 0
  mkdir -p "$(dirname "$modules")"
  unfinished=$(mktemp -d "$modules.XXXXXX")
  build_modules "$unfinished"
  mv -T "$unfinished" "$modules" 2>/dev/null || [[ -d $modules ]]
}

run() {
  [[ -z $verbose ]] || echo "${*@Q}"
  [[ -n $dry ]] || "$@"
}

# What goes to the Fortran compiler, to hipcc, and to both.
fortran=() hip=() both=() kernels=()
output=() verbose='' dry='' links=1 has_fortran='' installs=''
while (($#)); do
  case $1 in
    -o | -I | -D | -L | -J | -hipfort-compiler | -hipfort | -rocm-path) (($# > 1)) || fail "$1 needs a value" ;;&
    -h | --help) echo "usage: hipfc [-c] [-v] [-n] [-hipfort-compiler PROGRAM] [OPTIONS] FILES | --install-modules[=PREFIX]" && exit ;;
    --install-modules) installs=$prefix ;;
    --install-modules=?*) installs=${1#*=} ;;
    -hipfort-compiler) compiler=$2 && shift ;;
    -hipfort | -rocm-path) shift ;;
    -v) verbose=1 ;;
    -n) verbose=1 dry=1 ;;
    -c) links='' both+=(-c) ;;
    -o) output=(-o "$2") && shift ;;
    -I | -D) both+=("$1$2") && shift ;;
    -L | -J) fortran+=("$1$2") && shift ;;
    -I* | -D* | -U* | -O* | -g | -fPIC) both+=("$1") ;;
    --offload-arch=*) hip+=("$1") ;;
    -lrocblas | -lrocsolver) ;;
    -*) fortran+=("$1") ;;
    *.cpp | *.cc | *.cxx | *.cu | *.hip) kernels+=("$1") ;;
    *) has_fortran=1 fortran+=("$1") ;;
  esac
  shift
done
[[ $installs$has_fortran || ${#kernels[@]} != 0 ]] || fail "no input files"

scratch=$(mktemp -d)
trap 'rm -rf "$scratch" "${unfinished-}"' EXIT
find_modules
if [[ $installs ]]; then
  install -C -D -m 644 -t "$installs/include/hipfort/amdgcn" "$modules"/*.mod
  exec install -C -D -m 644 -t "$installs/lib" "$modules/libhipfort-amdgcn.a"
fi

if [[ ! $links ]]; then
  [[ ! $has_fortran || ${#kernels[@]} == 0 || ${#output[@]} == 0 ]] || fail "-c with -o takes one file"
  ((${#kernels[@]} == 0)) || run "$prefix/bin/hipcc" "${both[@]}" "${hip[@]}" "${kernels[@]}" "${output[@]}"
  [[ ! $has_fortran ]] || run "$compiler" -cpp "${both[@]}" "-I$modules" "${fortran[@]}" "${output[@]}"
  exit
fi
objects=()
for kernel in "${kernels[@]}"; do
  objects+=("$scratch/${#objects[@]}.o")
  run "$prefix/bin/hipcc" -c -fPIC "${both[@]}" "${hip[@]}" "$kernel" -o "${objects[-1]}"
done
run "$compiler" -cpp "${both[@]}" "-I$modules" "${objects[@]}" "${fortran[@]}" "${output[@]}" "$modules/libhipfort-amdgcn.a" \
  "-L$prefix/lib" -Xlinker -rpath -Xlinker "$prefix/lib" -Wl,--gc-sections,--as-needed -lhipblas -lroctx64 -lamdhip64 -lstdc++
