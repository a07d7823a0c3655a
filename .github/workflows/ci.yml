name: CI

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  lint:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.12"
      - uses: actions/setup-node@v5
        with:
          node-version: 22
      - run: make lint

  test:
    strategy:
      fail-fast: false
      matrix:
        include:
          - { os: ubuntu-latest, python: "3.10" }
          - { os: macos-latest, python: "3.13" }
          - { os: windows-latest, python: "3.12" }
    runs-on: ${{ matrix.os }}
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: ${{ matrix.python }}
      - uses: actions/setup-node@v5
        with:
          node-version: 22
      - name: Install MicroPython's Unix port
        if: runner.os != 'Windows'
        uses: mamba-org/setup-micromamba@v2
        with:
          micromamba-root-path: ${{ runner.temp }}/mamba
          environment-name: unix-port
          create-args: --channel conda-forge micropython
          init-shell: none
      - run: pip install --editable ".[dev]"
      - name: Test
        if: runner.os != 'Windows'
        env:
          MICROPYTHON: ${{ runner.temp }}/mamba/envs/unix-port/bin/micropython
        run: pytest -n auto -m "not slow or browser"
      # Windows has no Unix port, and with CI set the tests that need one would fail and not skip.
      - name: Test without the Unix port
        if: runner.os == 'Windows'
        run: |
          CI='' pytest -n auto -m "not slow and not browser"
          pytest -n auto -m browser
      - run: pytest -n auto host_tests/test_packaging.py

  emulator:
    runs-on: ubuntu-latest
    timeout-minutes: 120
    env:
      MICROPYTHON_UF2: ${{ github.workspace }}/images/RPI_PICO.uf2
      MICROPYTHON_W_UF2: ${{ github.workspace }}/images/RPI_PICO_W.uf2
      MICROPYTHON_2_UF2: ${{ github.workspace }}/images/RPI_PICO2.uf2
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.12"
      - uses: actions/setup-node@v5
        with:
          node-version: 22
      - uses: ./.github/actions/micropython-images
      - run: pip install --editable ".[dev]"
      - run: npm --prefix host_tests/javascript ci --ignore-scripts
      - run: pytest -n auto -m emulator

  build:
    if: github.ref_type == 'tag'
    needs: [lint, test, emulator]
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.12"
      - uses: actions/setup-node@v5
        with:
          node-version: 22
      - uses: ./.github/actions/micropython-images
      - run: pip install .
      - run: pocketdeck web --out site --micropython images/*.uf2
      - uses: actions/upload-pages-artifact@v4
        with:
          path: site
      - uses: actions/upload-artifact@v4
        with:
          name: uf2
          path: site/uf2

  publish:
    needs: build
    runs-on: ubuntu-latest
    permissions:
      contents: write
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.pages.outputs.page_url }}
    steps:
      - id: pages
        uses: actions/deploy-pages@v4
      - uses: actions/download-artifact@v5
        with:
          name: uf2
          path: uf2
      - name: Attach the UF2s to a release
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
        run: gh release create "$GITHUB_REF_NAME" uf2/*.uf2 --verify-tag --generate-notes
