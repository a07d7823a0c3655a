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
      - uses: ./.github/actions/tools
      - run: .ci/run lint

  test:
    strategy:
      fail-fast: false
      matrix:
        include:
          - { os: ubuntu-latest, python: "3.10", step: test }
          - { os: macos-latest, python: "3.13", step: test }
          - { os: windows-latest, python: "3.12", step: test_on_windows }
    runs-on: ${{ matrix.os }}
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v5
        with:
          fetch-depth: 0 # The tests build earlier releases, to upgrade from them.
      - uses: ./.github/actions/tools
        with:
          python: ${{ matrix.python }}
      - run: .ci/run ${{ matrix.step }}

  emulator:
    runs-on: ubuntu-latest
    timeout-minutes: 120
    steps:
      - uses: actions/checkout@v5
        with:
          fetch-depth: 0 # The tests build earlier releases, to upgrade from them.
      - uses: ./.github/actions/tools
      - uses: ./.github/actions/micropython-images
      - run: .ci/run emulator

  build:
    if: github.ref_type == 'tag'
    needs: [lint, test, emulator]
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v5
      - uses: ./.github/actions/tools
      - uses: ./.github/actions/micropython-images
      - run: .ci/run site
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
