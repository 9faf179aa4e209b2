name: Check a pull request

on: [pull_request]

permissions:
  contents: read

concurrency:
  group: check-${{ github.ref }}
  cancel-in-progress: true

jobs:
  cases:
    runs-on: ubuntu-latest
    timeout-minutes: 15
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - uses: actions/setup-python@v7
        with:
          python-version: "3.13"
      - run: pip install ".[site]"
      - run: kbfind lint --github kb
      - run: mkdocs build --strict

  tests:
    runs-on: ubuntu-latest
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - uses: actions/setup-python@v7
        with:
          python-version: "3.13"
      - run: .ci/slurm
      - run: .ci/pytorch "$RUNNER_TEMP/torch"
      - run: make check
      # The tests on real programs make namespaces of their own, which needs root.
      - run: sudo CI=true TORCH_PYTHON="$RUNNER_TEMP/torch/bin/python" make test
