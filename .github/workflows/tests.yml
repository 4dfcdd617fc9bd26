name: Tests

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  linux:
    runs-on: ubuntu-latest
    timeout-minutes: 30
    strategy:
      fail-fast: false
      matrix:
        python: ["3.11", "3.14"]
    # .ci/run installs Debian's browsers, which Ubuntu has only as snaps.
    container: python:${{ matrix.python }}-bookworm
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-node@v5
        with:
          node-version: lts/*
      # Git and Firefox refuse folders that belong to another user, as the runner's do in a container.
      - run: chown -R root . "$HOME"
      - run: .ci/run

  macos-and-windows:
    runs-on: ${{ matrix.system }}
    timeout-minutes: 30
    strategy:
      fail-fast: false
      matrix:
        system: [macos-latest, windows-latest]
        python: ["3.11", "3.14"]
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: ${{ matrix.python }}
      - run: python -m pip install --only-binary=":all:" --editable ".[test]"
      - run: python -m playwright install chromium
      - run: npm install --no-audit --no-fund
      # The drivers of Firefox and WebKit are written for Debian's builds.
      - run: python -m pytest -q -ra --numprocesses logical --dist worksteal --ignore tests/web/test_browsers.py
