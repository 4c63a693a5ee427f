# Pushing a tag such as v1.2.3 tests the game on each system, builds its archives, and drafts a release that holds them.
name: release

on:
  push:
    tags: ["v*"]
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
        os: [ubuntu-24.04, ubuntu-24.04-arm, windows-2025, macos-26, macos-26-intel]
    runs-on: ${{ matrix.os }}
    steps:
      - run: git config --global core.autocrlf false
      - uses: actions/checkout@v6
      - run: rustup toolchain install stable --profile minimal && rustup default stable
      # The tests of the local network make namespaces of their own.
      - if: runner.os == 'Linux'
        run: sudo sysctl kernel.apparmor_restrict_unprivileged_userns=0 && scripts/test
      - if: runner.os != 'Linux'
        run: cargo test --locked --features bundled-sdl

  archive:
    strategy:
      fail-fast: false
      matrix:
        include:
          - { system: linux, os: ubuntu-24.04, targets: x86_64-unknown-linux-gnu, argument: "" }
          - { system: windows, os: ubuntu-24.04, targets: x86_64-pc-windows-gnu, argument: windows }
          - { system: macos, os: macos-26, targets: "aarch64-apple-darwin,x86_64-apple-darwin", argument: "" }
    runs-on: ${{ matrix.os }}
    # An older glibc than the runner's, so that the game starts on older systems.
    container: ${{ matrix.system == 'linux' && 'rust:1-bookworm' || '' }}
    steps:
      - uses: actions/checkout@v6
      - run: rustup toolchain install stable --profile minimal --target ${{ matrix.targets }} && rustup default stable
      # With udev's headers, SDL hears of controllers as they are plugged in.
      - if: matrix.system == 'linux'
        run: apt-get update -qq && apt-get install -y libudev-dev
      - run: scripts/archive ${{ matrix.argument }}
      - uses: actions/upload-artifact@v6
        with:
          name: ${{ matrix.system }}
          path: |
            target/dist/*.tar.gz
            target/dist/*.zip
            target/dist/*.yml
          if-no-files-found: error

  # What players will download must give the golden replays' hashes on its own system.
  verify:
    needs: archive
    strategy:
      fail-fast: false
      matrix:
        include:
          - { system: linux, os: ubuntu-24.04, game: bin/twincam }
          - { system: windows, os: windows-2025, game: twincam.exe }
          - { system: macos, os: macos-26, game: Twincam.app/Contents/MacOS/twincam }
          - { system: macos, os: macos-26-intel, game: Twincam.app/Contents/MacOS/twincam }
    runs-on: ${{ matrix.os }}
    steps:
      - uses: actions/checkout@v6
      - uses: actions/download-artifact@v7
        with:
          name: ${{ matrix.system }}
      - run: if [[ ${{ matrix.system }} == linux ]]; then tar -xzf twincam-*.tar.gz; else unzip -q twincam-*.zip; fi
      - run: for replay in tests/golden/*.replay; do twincam-*/${{ matrix.game }} replay "$replay" --verify; done

  publish:
    if: github.ref_type == 'tag'
    needs: [test, verify]
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v7
        with:
          merge-multiple: true
      - run: |
          sha256sum -- twincam-* ./*.yml > SHA256SUMS
          gh release create "$GITHUB_REF_NAME" --draft --generate-notes ./*
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
