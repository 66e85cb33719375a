name: Test

# The other two workflows call this one, which covers main and tags.
on:
  pull_request:
  workflow_call:
  workflow_dispatch:

permissions:
  contents: read

jobs:
  test:
    runs-on: ubuntu-latest
    timeout-minutes: 60
    # As root on Debian, .ci/run installs the browsers, Caddy and PostgreSQL itself.
    container:
      image: python:3.11-bookworm
      options: --init --shm-size 2g
    steps:
      - uses: actions/checkout@v6
        with:
          fetch-depth: 0 # The tests of updating build the first release.
          persist-credentials: false
      - uses: actions/setup-node@v6
        with:
          node-version: 24
      - uses: mamba-org/setup-micromamba@v2
      - name: Run every check
        run: |
          export HOME=/root # Firefox refuses a home that belongs to another user.
          git config --global --add safe.directory "$GITHUB_WORKSPACE"
          .ci/run
