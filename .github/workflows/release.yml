# Builds the downloads for a tag such as v0.2.0, tries each on its own system, and publishes them with
# the site. docs/releasing.md has the settings that the repository needs.
name: Release

on:
  push:
    tags: ["v[0-9]*"]

permissions:
  contents: read

concurrency: release

defaults:
  run:
    shell: bash

jobs:
  build:
    strategy:
      matrix:
        include:
          - { runner: ubuntu-24.04, parts: linux wheel windows site }
          - { runner: macos-15, parts: macos wheel }
          - { runner: macos-15-intel, parts: macos wheel }
    runs-on: ${{ matrix.runner }}
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - name: Check that the tag names this version
        run: grep -Fx "version = \"${GITHUB_REF_NAME#v}\"" Cargo.toml
      - name: Install MinGW
        if: contains(matrix.parts, 'windows')
        run: .ci/install gcc-mingw-w64-x86-64-win32
      - run: scripts/build-release dist ${{ matrix.parts }}
      - uses: actions/upload-artifact@v6
        with:
          name: downloads-${{ matrix.runner }}
          path: dist
          if-no-files-found: error

  try-on-windows:
    needs: build
    runs-on: windows-2025
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - uses: actions/download-artifact@v7
        with:
          pattern: downloads-*
          merge-multiple: true
          path: dist
      - run: python -m zipfile --extract dist/queens-*-windows-x86_64.zip unpacked
      - run: .ci/try-command unpacked/*/queens.exe

  publish-downloads:
    needs: try-on-windows
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - uses: actions/download-artifact@v7
        with:
          pattern: downloads-*
          merge-multiple: true
          path: dist
      - run: scripts/build-release dist checksums
      - name: Publish the release
        env:
          GH_TOKEN: ${{ github.token }}
        run: |
          changelog=$GITHUB_SERVER_URL/$GITHUB_REPOSITORY/blob/$GITHUB_REF_NAME/CHANGELOG.md
          gh release create "$GITHUB_REF_NAME" dist/* --verify-tag \
            --title "Queenside ${GITHUB_REF_NAME#v}" --notes "[The changelog]($changelog) says what is new."

  publish-site:
    needs: publish-downloads
    runs-on: ubuntu-24.04
    permissions:
      id-token: write
      pages: write
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - uses: actions/download-artifact@v7
        with:
          pattern: downloads-*
          merge-multiple: true
          path: dist
      - run: mkdir site && cp dist/queenside-*-site.html site/index.html
      - uses: actions/upload-pages-artifact@v4
        with:
          path: site
      - id: deploy
        uses: actions/deploy-pages@v4
