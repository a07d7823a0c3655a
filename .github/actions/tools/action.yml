name: Tools
description: What .ci/run expects of a machine. It installs the rest itself.
inputs:
  python:
    description: Python's version
    default: "3.12"
runs:
  using: composite
  steps:
    - uses: actions/setup-python@v6
      with:
        python-version: ${{ inputs.python }}
    - uses: actions/setup-node@v5
      with:
        node-version: 22
    - if: runner.os != 'Windows'
      uses: mamba-org/setup-micromamba@v2
      with:
        init-shell: none
