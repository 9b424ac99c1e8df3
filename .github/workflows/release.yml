name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

jobs:
  build:
    name: ${{ matrix.system }}
    runs-on: ${{ matrix.system }}
    timeout-minutes: 20
    strategy:
      matrix:
        # jlink and the AOT cache serve only the system and the processor that they run on.
        system: [ubuntu-24.04, ubuntu-24.04-arm, macos-15, macos-15-intel, windows-2025]
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-java@v5
        with:
          distribution: temurin
          java-version: 25
      - name: Build the archive, and try it
        if: runner.os != 'Windows'
        run: .ci/dist
      - name: Build the archive, and try it, on Windows
        if: runner.os == 'Windows'
        shell: pwsh
        run: |
          $PSNativeCommandUseErrorActionPreference = $true
          mvn -B --quiet '-Pdist,!gates' '-Dmaven.test.skip' package
          $folder = Join-Path $env:RUNNER_TEMP 'my downloads'
          Expand-Archive target/gridsolver-*.zip $folder
          $env:PATH = "$folder\gridsolver\bin;$env:SystemRoot\System32"
          gridsolver check 16724 src/test/resources/programs/walks.java --cases 20
      - uses: actions/upload-artifact@v7
        with:
          name: ${{ matrix.system }}
          path: |
            target/gridsolver-*.tar.gz
            target/gridsolver-*.zip
          if-no-files-found: error

  publish:
    needs: build
    runs-on: ubuntu-24.04
    timeout-minutes: 10
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v8
        with:
          merge-multiple: true
      - name: Attach the archives to a release
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
        run: |
          sha256sum gridsolver-* >SHA256SUMS
          gh release create "$GITHUB_REF_NAME" --verify-tag --generate-notes gridsolver-* SHA256SUMS
