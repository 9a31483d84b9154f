# A tag such as v0.2.0 builds the program for each platform, and drafts a release with the archives and the npm package.
# Started by hand, it does all but the draft.
name: Release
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
  linux:
    strategy:
      matrix:
        include:
          - { runner: ubuntu-24.04, platform: linux-x86_64 }
          - { runner: ubuntu-24.04-arm, platform: linux-arm64 }
    runs-on: ${{ matrix.runner }}
    container: debian:12
    env:
      PLATFORM: ${{ matrix.platform }}
    steps:
      - uses: actions/checkout@v6
      - run: scripts/package
      - run: '"dist/$PLATFORM/arbiter" certify --cases 2000 -- "dist/$PLATFORM/arbiter" serve'
      - uses: actions/upload-artifact@v7
        with:
          name: ${{ matrix.platform }}
          path: dist/${{ matrix.platform }}

  vcpkg:
    strategy:
      matrix:
        include:
          - { runner: windows-2025, platform: windows-x86_64, triplet: x64-mingw-static, compiler: g++ }
          - { runner: macos-15, platform: macos-arm64, triplet: arm64-osx, compiler: clang++ }
          - { runner: macos-15-intel, platform: macos-x86_64, triplet: x64-osx, compiler: clang++ }
    runs-on: ${{ matrix.runner }}
    env:
      CXX: ${{ matrix.compiler }}
      TRIPLET: ${{ matrix.triplet }}
    steps:
      - uses: actions/checkout@v6
      - name: Install what vcpkg needs to build ICU
        if: runner.os == 'macOS'
        run: brew install autoconf autoconf-archive automake libtool
      - name: Build
        run: |
          cmake -S . -B build -G Ninja --toolchain "$VCPKG_INSTALLATION_ROOT/scripts/buildsystems/vcpkg.cmake" \
            -DVCPKG_TARGET_TRIPLET="$TRIPLET" -DVCPKG_HOST_TRIPLET="$TRIPLET" -DARBITER_TESTS=OFF
          cmake --build build --target arbiter
          mkdir -p program/licenses
          find build -maxdepth 1 \( -name arbiter -o -name arbiter.exe \) -exec cp {} program \;
          strip program/arbiter*
          for notice in "build/vcpkg_installed/$TRIPLET"/share/*/copyright; do
            cp "$notice" "program/licenses/$(basename "$(dirname "$notice")").txt"
          done
      - run: program/arbiter certify --cases 2000 -- program/arbiter serve
      - uses: actions/upload-artifact@v7
        with:
          name: ${{ matrix.platform }}
          path: program

  release:
    needs: [linux, vcpkg]
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/checkout@v6
      - uses: actions/download-artifact@v8
        with:
          path: programs
      # The Action reads COMMIT, to know whether it is being used at the commit of this release.
      - run: scripts/package programs/* && git rev-parse HEAD >dist/COMMIT
      - name: Draft the release
        if: github.ref_type == 'tag'
        env:
          GH_TOKEN: ${{ github.token }}
        run: |
          [[ -f dist/chess-arbiter-${GITHUB_REF_NAME#v}.tgz ]] || { echo "The tag is not the version in CMakeLists.txt"; exit 1; }
          gh release create "$GITHUB_REF_NAME" --draft --generate-notes dist/*
