name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

jobs:
  test:
    uses: ./.github/workflows/test.yml

  build:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - uses: actions/setup-node@v6
        with:
          node-version: 24
      - run: python scripts/prepare_release.py "$GITHUB_REF_NAME" "$GITHUB_SERVER_URL/$GITHUB_REPOSITORY"
      - run: python -m pip wheel --no-deps --wheel-dir dist .
      - run: python -m pip install --constraint requirements-dev.txt babel
      - run: npm pack --pack-destination dist
      - uses: actions/upload-artifact@v7
        with:
          name: packages
          path: dist
          if-no-files-found: error

  # Only these two jobs can publish, and they run none of the project's code.
  pypi:
    needs: [test, build]
    runs-on: ubuntu-latest
    environment: pypi
    permissions:
      id-token: write
    steps:
      - uses: actions/download-artifact@v7
        with:
          name: packages
          path: dist
      - run: rm dist/*.tgz
      - uses: pypa/gh-action-pypi-publish@release/v1

  npm:
    needs: [test, build]
    runs-on: ubuntu-latest
    environment: npm
    permissions:
      id-token: write
    steps:
      - uses: actions/download-artifact@v7
        with:
          name: packages
          path: dist
      - uses: actions/setup-node@v6
        with:
          node-version: 24 # Trusted publishing needs npm 11.5.1.
      - run: npm publish ./dist/*.tgz --access public
