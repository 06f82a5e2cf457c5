# shellcheck shell=bash
# Creates conda environments outside the checkout, one for each content of an environment file.

# Prints the prefix of the environment that the file $1 describes, creating it if need be.
ensure_environment() (
  set -euo pipefail
  file=$1
  home=${TRIPOD_ENV_HOME:-${XDG_CACHE_HOME:-$HOME/.cache}/tripod-environments}
  prefix=$home/$(sha256sum <"$file" | cut -c1-16)

  if [[ ! -e $prefix/.complete ]]; then
    mkdir -p "$home"
    exec 9>"$prefix.lock"
    flock 9
  fi
  if [[ ! -e $prefix/.complete ]]; then
    echo "Creating the environment of $file in $prefix" >&2
    rm -rf "$prefix"
    if client=$(command -v micromamba || command -v "${MAMBA_EXE:-micromamba}"); then
      "$client" create --yes --prefix "$prefix" --file "$file"
    elif client=$(command -v mamba || command -v conda || command -v "${CONDA_EXE:-conda}"); then
      CONDA_ALWAYS_YES=true MAMBA_ALWAYS_YES=true \
        "$client" env create --prefix "$prefix" --file "$file"
    else
      echo "error: Tripod's build needs micromamba, mamba or conda on PATH"
      false
    fi >"$prefix.log" 2>&1 || { cat "$prefix.log" >&2 && exit 1; }
    touch "$prefix/.complete"
  fi
  echo "$prefix"
)
