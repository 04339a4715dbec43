# Builds every wheel, and runs the Python tests on each. A tag such as v1.0.0 publishes them.
name: wheels

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  wheel:
    name: ${{ matrix.system.name }}, Python ${{ matrix.python }}
    runs-on: ${{ matrix.system.runner }}
    timeout-minutes: 60
    strategy:
      fail-fast: false
      matrix:
        system:
          - { name: glibc-x86_64, runner: ubuntu-24.04, target: x86_64, libc: "2014" }
          - { name: glibc-arm, runner: ubuntu-24.04-arm, target: aarch64, libc: "2014" }
          - { name: musl-x86_64, runner: ubuntu-24.04, target: x86_64, libc: musllinux_1_2 }
          - { name: musl-arm, runner: ubuntu-24.04-arm, target: aarch64, libc: musllinux_1_2 }
          - { name: macos-x86_64, runner: macos-15-intel, target: x86_64 }
          - { name: macos-arm, runner: macos-15, target: aarch64 }
          - { name: windows, runner: windows-2025, target: x64 }
        # The first gives the abi3 wheel, which a free-threaded Python cannot load.
        python: ["3.11", "3.14t", "3.15t"]
    env:
      PYTHON: ${{ matrix.python }}
    steps:
      - uses: actions/checkout@de0fac2e4500dabe0009e67214ff5f5447ce83dd # v6.0.2
        with:
          persist-credentials: false
      - uses: actions/setup-python@a309ff8b426b58ec0e2a45f0f869d46889d02405 # v6.2.0
        with:
          python-version: ${{ matrix.python }}
      - run: python scripts/for_pypi.py
      - uses: PyO3/maturin-action@e83996d129638aa358a18fbd1dfb82f0b0fb5d3b # v1.51.0
        with:
          target: ${{ matrix.system.target }}
          manylinux: ${{ matrix.system.libc || 'auto' }}
          args: --release --locked --out dist ${{ endsWith(matrix.python, 't') && format('-i python{0}', matrix.python) || '' }}
      - run: git restore README.md pyproject.toml
      - uses: astral-sh/setup-uv@cec208311dfd045dd5311c1add060b2062131d57 # v8.0.0
        with:
          # A release must not trust what an earlier run has left.
          enable-cache: false

      - name: Get Freecell Solver and WebKit
        if: matrix.system.libc == '2014'
        run: |
          sudo apt-get update
          sudo apt-get install -y freecell-solver-bin libfreecell-solver-dev fonts-dejavu-core \
            libedit2 webkit2gtk-driver xvfb
      - name: Test
        if: matrix.system.libc != 'musllinux_1_2' && matrix.python == '3.11'
        run: |
          uv pip install --system --group test dist/*.whl
          python -m playwright install --with-deps --no-shell chromium
          WISH_CHROMIUM=$(python -c "from playwright.sync_api import sync_playwright as start
          with start() as it: print(it.chromium.executable_path, end='')")
          export WISH_CHROMIUM
          # With CI set, the tests that need Freecell Solver or WebKit would fail rather than skip.
          command -v fc-solve || unset CI
          python -m pytest -n auto --dist worksteal
      - name: Test on a free-threaded Python, for which polars has no wheel
        if: matrix.system.libc != 'musllinux_1_2' && matrix.python != '3.11'
        run: |
          uv pip install --system --group test-anywhere dist/*.whl
          command -v fc-solve || unset CI
          python -m pytest -n auto --dist worksteal --ignore tests/app/page
      - name: Test on Alpine, where Playwright cannot run
        if: matrix.system.libc == 'musllinux_1_2'
        run: |
          docker run --rm -v "$PWD:/wish" -v "$PWD/dist:/wish/dist:ro" -w /wish -e PYTHON ghcr.io/astral-sh/uv:alpine sh -ec '
            apk add bash build-base clang compiler-rt linux-headers
            # psutil may have to be compiled, with flags from this Python that gcc refuses.
            export CC=clang
            uv venv --python "$PYTHON" /env && . /env/bin/activate
            uv pip install --group test-anywhere dist/*.whl
            python -m pytest -n auto --dist worksteal'

      - uses: actions/upload-artifact@043fb46d1a93c77aae656e7c1c64a875d1fc6a0a # v7.0.1
        with:
          name: dist-${{ matrix.system.name }}-${{ matrix.python }}
          path: dist

  sdist-and-page:
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@de0fac2e4500dabe0009e67214ff5f5447ce83dd # v6.0.2
        with:
          persist-credentials: false
      - uses: actions/setup-python@a309ff8b426b58ec0e2a45f0f869d46889d02405 # v6.2.0
        with:
          python-version: "3.11"
      - run: python scripts/for_pypi.py
      - uses: PyO3/maturin-action@e83996d129638aa358a18fbd1dfb82f0b0fb5d3b # v1.51.0
        with:
          command: sdist
          args: --out dist
      - run: |
          python -m pip install twine dist/*.tar.gz
          twine check --strict dist/*
          wish-solitaire play --html wish.html
      - name: Check that the tag is the version
        if: github.ref_type == 'tag'
        run: test "$(wish-solitaire --version)" = "wish-solitaire ${GITHUB_REF_NAME#v}"
      - uses: actions/upload-artifact@043fb46d1a93c77aae656e7c1c64a875d1fc6a0a # v7.0.1
        with:
          name: dist-source
          path: dist
      - uses: actions/upload-artifact@043fb46d1a93c77aae656e7c1c64a875d1fc6a0a # v7.0.1
        with:
          name: page
          path: wish.html

  pypi:
    if: github.ref_type == 'tag'
    needs: [wheel, sdist-and-page]
    runs-on: ubuntu-24.04
    environment: pypi
    permissions:
      id-token: write
    steps:
      - uses: actions/download-artifact@37930b1c2abaa49bbe596cd826c3c89aef350131 # v7.0.0
        with:
          pattern: dist-*
          merge-multiple: true
          path: dist
      - uses: pypa/gh-action-pypi-publish@cef221092ed1bacb1cc03d23a2d87d1d172e277b # v1.14.0

  release:
    needs: pypi
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@37930b1c2abaa49bbe596cd826c3c89aef350131 # v7.0.0
        with:
          name: page
      - run: gh release create "$GITHUB_REF_NAME" wish.html --verify-tag --generate-notes
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
