# Grades the class in class/ and publishes the reports. Copy it to .github/workflows/grade.yml.
# The lab is at the repository's root, with grade.jar; see docs/ci.md.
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
  LC_ALL: C.UTF-8
  GRADE_JAR_URL: ${{ vars.GRADE_JAR_URL }}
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
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - uses: actions/setup-java@v5
        with:
          distribution: temurin
          java-version: 25
      - uses: actions/cache/restore@v5
        id: maven
        with:
          path: ~/.m2
          key: maven-${{ hashFiles('pom.xml', 'grading/*/pom.xml', 'lab.properties') }}
      - name: Get the grader
        run: |
          if [ -n "${GRADE_JAR_URL:-}" ]; then
            curl --fail --silent --show-error --location --retry 3 --output grade.jar --url "$GRADE_JAR_URL"
          elif [ -f grading/cli/pom.xml ]; then
            sh grade --version
            cp grading/cli/target/grade.jar .
          elif [ ! -f grade.jar ]; then
            echo "Commit grade.jar beside the lab, or set the variable GRADE_JAR_URL to its address." >&2
            exit 2
          fi
      - name: Grade this shard
        run: java -jar grade.jar run "$CLASS" --seed "$SEED" --lang "$REPORT_LANG" --shard "$SHARD/$SHARDS" --out "shards/$SHARD"
      - uses: actions/cache/save@v5
        if: ${{ always() && matrix.shard == 1 && steps.maven.outputs.cache-hit != 'true' }}
        with:
          path: ~/.m2
          key: ${{ steps.maven.outputs.cache-primary-key }}
      - uses: actions/upload-artifact@v7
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
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - uses: actions/setup-java@v5
        with:
          distribution: temurin
          java-version: 25
      - uses: actions/cache/restore@v5
        id: maven
        with:
          path: ~/.m2
          key: maven-${{ hashFiles('pom.xml', 'grading/*/pom.xml', 'lab.properties') }}
      - name: Get the grader
        run: |
          if [ -n "${GRADE_JAR_URL:-}" ]; then
            curl --fail --silent --show-error --location --retry 3 --output grade.jar --url "$GRADE_JAR_URL"
          elif [ -f grading/cli/pom.xml ]; then
            sh grade --version
            cp grading/cli/target/grade.jar .
          elif [ ! -f grade.jar ]; then
            echo "Commit grade.jar beside the lab, or set the variable GRADE_JAR_URL to its address." >&2
            exit 2
          fi
      - uses: actions/download-artifact@v8
        with:
          pattern: shard-*
          path: shards
          merge-multiple: true
      - name: Merge the shards
        run: |
          set --
          if [ -f roster.csv ]; then set -- "$@" --roster roster.csv; fi
          if [ -f adjustments.csv ]; then set -- "$@" --adjust adjustments.csv; fi
          java -jar grade.jar merge shards/* --out grade-report "$@"
      - name: Show the summary
        if: ${{ !cancelled() && hashFiles('grade-report/summary.md') != '' }}
        run: cat grade-report/summary.md >> "$GITHUB_STEP_SUMMARY"
      - uses: actions/upload-artifact@v7
        if: ${{ !cancelled() }}
        with:
          name: grade-report
          path: grade-report
          include-hidden-files: true
          overwrite: true
