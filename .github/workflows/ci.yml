name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  test:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, windows-latest, macos-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 45
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - uses: actions/setup-java@v5
        with:
          distribution: temurin
          java-version: 25
          cache: maven
      - name: Test, with the formatter, the linters and the coverage gate
        if: runner.os == 'Linux'
        run: xvfb-run --auto-servernum --server-args='-screen 0 1280x1024x24' ./mvnw -B -ntp -Pstrict test
      - name: Test
        if: runner.os != 'Linux'
        run: ./mvnw -B -ntp test
      - name: Grade the example class
        if: runner.os != 'Windows'
        run: ./grade run grading/examples
      - name: Grade the example class, from cmd
        if: runner.os == 'Windows'
        shell: cmd
        run: grade.cmd run grading\examples
