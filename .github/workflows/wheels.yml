# Builds and tries the wheels. It publishes nothing: they are kept as the run's artifacts.
name: wheels

on:
  push:
    branches: [main]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

jobs:
  wheel:
    name: ${{ matrix.runner }}, Python ${{ matrix.python }}
    runs-on: ${{ matrix.runner }}
    strategy:
      fail-fast: false
      matrix:
        runner: [ubuntu-24.04, ubuntu-24.04-arm, macos-15, macos-15-intel, windows-2025]
        # The first gives the abi3 wheel, which a free-threaded Python cannot load.
        python: ["3.11", "3.14t"]
        include:
          - python: "3.14t"
            interpreter: --interpreter python3.14t
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: ${{ matrix.python }}
      - uses: PyO3/maturin-action@v1
        with:
          args: --release --locked --out dist ${{ matrix.interpreter }}
          manylinux: auto
      - name: Solve, survey and deal from the wheel
        run: |
          python -m pip install dist/*.whl pytest hypothesis
          python -m wish solve 137129478
          python -m pytest tests/solver/test_solve.py tests/solver/test_generate.py tests/bulk/test_survey.py
      - name: Check that the GIL stays off
        if: matrix.python == '3.14t'
        run: python -c "import sys, wish; assert not sys._is_gil_enabled()"
      - uses: actions/upload-artifact@v7
        with:
          name: wheel-${{ matrix.runner }}-${{ matrix.python }}
          path: dist

  sdist:
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v5
      - uses: PyO3/maturin-action@v1
        with:
          command: sdist
          args: --out dist
      - uses: actions/upload-artifact@v7
        with:
          name: sdist
          path: dist
