# Grades the class in class/ and publishes the reports. Copy it to .github/workflows/grade.yml; see docs/ci.md.
name: Grade the class

on:
  push:
    paths: ["class/**", roster.csv, adjustments.csv]
  workflow_dispatch:

permissions:
  contents: read

env:
  CLASS: class
  REPORT_LANG: fr
  # Set the repository variable SEED to keep the same test cases from one run to the next.
  SEED: ${{ vars.SEED || github.run_id }}

jobs:
  grade:
    runs-on: ubuntu-latest
    timeout-minutes: 60
    strategy:
      fail-fast: false
      matrix:
        shard: [1, 2]
    env:
      SHARD: ${{ matrix.shard }}
      SHARDS: ${{ strategy.job-total }}
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-java@v5
        with:
          distribution: temurin
          java-version: 17
          cache: maven
      - name: Grade this shard
        run: ./grade run "$CLASS" --seed "$SEED" --lang "$REPORT_LANG" --shard "$SHARD/$SHARDS" --out "shards/$SHARD"
      - uses: actions/upload-artifact@v4
        if: ${{ !cancelled() }}
        with:
          name: shard-${{ matrix.shard }}
          path: shards
          include-hidden-files: true
          overwrite: true
          retention-days: 1

  publish:
    needs: grade
    # One flagged submission fails its shard's job, and must not hold back the other marks.
    if: ${{ !cancelled() }}
    runs-on: ubuntu-latest
    timeout-minutes: 20
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-java@v5
        with:
          distribution: temurin
          java-version: 17
          cache: maven
      - uses: actions/download-artifact@v4
        with:
          pattern: shard-*
          path: shards
          merge-multiple: true
      - name: Merge the shards
        run: |
          set --
          if [ -f roster.csv ]; then set -- "$@" --roster roster.csv; fi
          if [ -f adjustments.csv ]; then set -- "$@" --adjust adjustments.csv; fi
          ./grade merge shards/* --out grade-report "$@"
      - name: Show the summary
        if: ${{ !cancelled() && hashFiles('grade-report/summary.md') != '' }}
        run: cat grade-report/summary.md >> "$GITHUB_STEP_SUMMARY"
      - uses: actions/upload-artifact@v4
        if: ${{ !cancelled() }}
        with:
          name: grade-report
          path: grade-report
          include-hidden-files: true
          overwrite: true
