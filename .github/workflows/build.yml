name: Test, build and release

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
  test:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-24.04, windows-2025, macos-15]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 40
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - if: runner.os == 'Linux'
        run: bash .ci/run
      - if: runner.os != 'Linux'
        run: python packaging/start.py test

  linux:
    runs-on: ubuntu-24.04
    timeout-minutes: 40
    # Debian's own Python would bring along a libexpat that Ubuntu 22.04 cannot load.
    # The proof needs the right to mount.
    container:
      image: python:3.11-bookworm
      options: --privileged
    steps:
      - run: |
          apt-get update
          apt-get install -y --no-install-recommends debootstrap
      - uses: actions/checkout@v5
      - run: python3 packaging/build.py
      - run: python3 packaging/prove.py linux
      - uses: actions/upload-artifact@v7
        with:
          name: installer-linux
          path: |
            dist/*.deb
            dist/*.tar.xz
          if-no-files-found: error
      - if: always()
        uses: actions/upload-artifact@v7
        with:
          name: pictures-linux
          path: build/shipping/proofs/*/*/*.png

  oldest-linux:
    needs: linux
    runs-on: ubuntu-24.04
    timeout-minutes: 20
    container: ubuntu:22.04
    env:
      DEBIAN_FRONTEND: noninteractive
      LANG: C.UTF-8
    steps:
      - uses: actions/download-artifact@v8
        with:
          name: installer-linux
      - run: |
          apt-get update
          apt-get install -y --no-install-recommends ./inkplay_*.deb xauth xvfb xz-utils
          tar -xf inkplay-*.tar.xz
      - run: xvfb-run --server-args='-screen 0 1280x900x24' inkplay --self-test deb
      - run: xvfb-run --auto-servernum --server-args='-screen 0 1280x900x24' inkplay/inkplay --self-test portable

  desktop:
    strategy:
      fail-fast: false
      matrix:
        include:
          - { os: windows-2025, proof: windows, file: exe }
          - { os: macos-15, proof: macos, file: dmg }
          - { os: macos-15-intel, proof: macos, file: dmg }
    runs-on: ${{ matrix.os }}
    timeout-minutes: 90
    env:
      SIGNED: ${{ matrix.proof == 'macos' && github.ref_type == 'tag' && secrets.MACOS_CERTIFICATE != '' }}
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - if: runner.os == 'Windows'
        run: choco install nsis --yes --no-progress
      - if: env.SIGNED != 'true'
        run: python packaging/build.py
      - if: env.SIGNED == 'true'
        name: Build, sign and notarise
        env:
          MACOS_CERTIFICATE: ${{ secrets.MACOS_CERTIFICATE }}
          MACOS_CERTIFICATE_PASSWORD: ${{ secrets.MACOS_CERTIFICATE_PASSWORD }}
          MACOS_SIGNING_IDENTITY: ${{ secrets.MACOS_SIGNING_IDENTITY }}
          MACOS_NOTARY_APPLE_ID: ${{ secrets.MACOS_NOTARY_APPLE_ID }}
          MACOS_NOTARY_TEAM_ID: ${{ secrets.MACOS_NOTARY_TEAM_ID }}
          MACOS_NOTARY_PASSWORD: ${{ secrets.MACOS_NOTARY_PASSWORD }}
        run: |
          keychain=$RUNNER_TEMP/signing.keychain-db
          password=$(uuidgen)
          base64 --decode <<<"$MACOS_CERTIFICATE" >"$RUNNER_TEMP/certificate.p12"
          security create-keychain -p "$password" "$keychain"
          security set-keychain-settings -lut 21600 "$keychain"
          security unlock-keychain -p "$password" "$keychain"
          security import "$RUNNER_TEMP/certificate.p12" -P "$MACOS_CERTIFICATE_PASSWORD" \
            -A -t cert -f pkcs12 -k "$keychain"
          security set-key-partition-list -S apple-tool:,apple: -k "$password" "$keychain"
          security list-keychains -d user -s "$keychain"
          python packaging/build.py
      - run: python packaging/prove.py ${{ matrix.proof }}
      - uses: actions/upload-artifact@v7
        with:
          name: installer-${{ matrix.os }}
          path: dist/*.${{ matrix.file }}
          if-no-files-found: error
      - if: always()
        uses: actions/upload-artifact@v7
        with:
          name: pictures-${{ matrix.os }}
          path: build/shipping/proofs/*/*/*.png

  release:
    if: github.ref_type == 'tag'
    needs: [test, linux, oldest-linux, desktop]
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v8
        with:
          pattern: installer-*
          merge-multiple: true
      - name: Check that the tag names the version that was built
        run: test -f "inkplay-${GITHUB_REF_NAME#v}-windows-setup.exe"
      - run: sha256sum inkplay* >SHA256SUMS
      - env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
        run: gh release create "$GITHUB_REF_NAME" --verify-tag --generate-notes inkplay* SHA256SUMS
