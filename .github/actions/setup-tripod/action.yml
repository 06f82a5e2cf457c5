name: Set up Tripod
description: Builds this revision of Tripod, or restores it from the cache, and puts hipcc on the PATH.

outputs:
  prefix:
    description: The folder of the installation.
    value: ${{ steps.describe.outputs.prefix }}

runs:
  using: composite
  steps:
    - id: describe
      shell: bash
      run: '"$GITHUB_ACTION_PATH/setup.sh" describe'
    - id: cache
      uses: actions/cache/restore@v4
      with:
        path: ${{ steps.describe.outputs.prefix }}
        key: ${{ steps.describe.outputs.key }}
    - if: steps.cache.outputs.cache-hit != 'true'
      uses: mamba-org/setup-micromamba@v2
      with:
        init-shell: none
    - if: steps.cache.outputs.cache-hit != 'true'
      shell: bash
      run: '"$GITHUB_ACTION_PATH/setup.sh" build'
    # Now and not when the job ends, so that a job whose own tests fail still keeps the build.
    - if: steps.cache.outputs.cache-hit != 'true'
      uses: actions/cache/save@v4
      with:
        path: ${{ steps.describe.outputs.prefix }}
        key: ${{ steps.describe.outputs.key }}
    - shell: bash
      run: '"$GITHUB_ACTION_PATH/setup.sh" activate'
