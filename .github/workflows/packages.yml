name: Packages

on:
  push:
    branches: [main]
    tags: ['v*']
  pull_request:

permissions:
  contents: read

jobs:
  tests:
    runs-on: ubuntu-24.04
    container: debian:12
    steps:
      - uses: actions/checkout@v4
      - run: .ci/run

  flatpak:
    runs-on: ubuntu-24.04
    container:
      image: debian:12
      options: --privileged # Flatpak builds in a sandbox of its own
    steps:
      - uses: actions/checkout@v4
      - run: flatpak/build
      - run: flatpak run --command=reckoner-cli io.github.reckoner_games.Reckoner --version
      - uses: actions/upload-artifact@v4
        with:
          name: flatpak
          path: dist/*.flatpak

  windows:
    runs-on: windows-latest
    defaults:
      run:
        shell: msys2 {0}
    steps:
      - uses: actions/checkout@v4
      - uses: msys2/setup-msys2@v2
        with:
          msystem: UCRT64
          update: true
      - run: build-aux/windows/make-zip
      - name: Run it away from MSYS2
        shell: pwsh
        run: |
          Expand-Archive (Get-Item dist/*.zip) 'Two words'
          & 'Two words/Reckoner/reckoner-cli.exe' --version
      - uses: actions/upload-artifact@v4
        with:
          name: windows
          path: dist/*.zip

  macos:
    runs-on: macos-latest
    steps:
      - uses: actions/checkout@v4
      - run: build-aux/macos/make-app
      - run: dist/Reckoner.app/Contents/MacOS/reckoner --version
      - run: ditto -c -k --keepParent dist/Reckoner.app dist/reckoner-macos.zip
      - uses: actions/upload-artifact@v4
        with:
          name: macos
          path: dist/*.zip
