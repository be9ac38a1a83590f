# Publishes a release from a tag such as v1.2.0. docs/releasing.md describes it.
name: release

on:
  push:
    tags: ["v[0-9]+.[0-9]+.[0-9]+"]

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  build:
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-go@v6
        with:
          go-version: 1.26.x
          check-latest: true
          cache: false
      - run: make lint test
      - run: make release VERSION="${GITHUB_REF_NAME#v}"
      - uses: actions/upload-artifact@v7
        with:
          name: release-main
          path: dist/release/kiosk_*
          compression-level: 0
      - run: unzip -q dist/release/kiosk_*_site.zip -d dist/site
      - uses: actions/upload-pages-artifact@v5
        with:
          path: dist/site

  gpu:
    runs-on: ubuntu-24.04-arm
    # The oldest system that a cabinet may have, so that its C library will do.
    container: golang:1.26-bookworm
    env:
      GOFLAGS: -buildvcs=false
    steps:
      - uses: actions/checkout@v5
      - run: apt-get update && apt-get install -y libdrm-dev libegl-dev libgbm-dev libgles-dev
      - run: make deb-gpu ARM64_CC=gcc VERSION="${GITHUB_REF_NAME#v}"
      - uses: actions/upload-artifact@v7
        with:
          name: release-gpu
          path: dist/*.deb

  card:
    needs: [build, gpu]
    if: ${{ !cancelled() && needs.build.result == 'success' }}
    strategy:
      matrix:
        package: [main, gpu]
    # A failure of the GPU package or its card must not hold back the rest.
    continue-on-error: ${{ matrix.package == 'gpu' }}
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-go@v6
        with:
          go-version: 1.26.x
          cache: false
      - uses: actions/download-artifact@v8
        with:
          name: release-${{ matrix.package }}
          path: dist/package
      - name: Fetch Raspberry Pi OS Lite
        run: |
          url=$(curl -fsSLI -o /dev/null -w '%{url_effective}' https://downloads.raspberrypi.com/raspios_lite_arm64_latest)
          curl -fsSL -o "$RUNNER_TEMP/base.img.xz" "$url"
          sum=$(curl -fsSL "$url.sha256" | cut -d ' ' -f 1)
          echo "$sum  $RUNNER_TEMP/base.img.xz" | sha256sum --check
      - name: Make the card image
        run: |
          sudo apt-get update
          sudo apt-get install -y e2fsprogs mtools xz-utils
          make image DIST=dist/card BASE="$RUNNER_TEMP/base.img.xz" DEB="$(echo dist/package/*_arm64.deb)" \
            URL="$GITHUB_SERVER_URL/$GITHUB_REPOSITORY/releases/download/$GITHUB_REF_NAME"
      - uses: actions/upload-artifact@v7
        with:
          name: release-card-${{ matrix.package }}
          path: dist/card/kiosk_*
          compression-level: 0

  publish:
    needs: card
    if: ${{ !cancelled() && needs.card.result == 'success' }}
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    env:
      GH_TOKEN: ${{ github.token }}
      GH_REPO: ${{ github.repository }}
    steps:
      - uses: actions/download-artifact@v8
        with:
          pattern: release-*
          merge-multiple: true
      - run: sha256sum kiosk_* >SHA256SUMS
      - run: gh release create "$GITHUB_REF_NAME" --verify-tag --generate-notes kiosk_* SHA256SUMS

  pages:
    needs: build
    runs-on: ubuntu-24.04
    permissions:
      pages: write
      id-token: write
    environment: github-pages
    steps:
      - uses: actions/deploy-pages@v5
