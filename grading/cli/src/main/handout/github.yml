# Shows the score on the page of each push. The job is red below full marks.
name: Score

on: [push, workflow_dispatch]

permissions:
  contents: read

jobs:
  score:
    runs-on: ubuntu-latest
    timeout-minutes: 15
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - uses: actions/setup-java@v5
        with:
          distribution: temurin
          java-version: 25
      - id: cache
        uses: actions/cache/restore@v5
        with:
          path: ~/.m2
          key: maven-${{ hashFiles('pom.xml', '.mvn/wrapper/*') }}
      # Through sh, because a commit from Windows loses the right to execute. No line that the program prints is read
      # as a command of the runner.
      - run: |
          pause=$(openssl rand -hex 16)
          echo "::stop-commands::$pause"
          trap 'echo "::$pause::"' EXIT
          sh mvnw -B -ntp test -Dlang=%lang%
      # A step of its own, because the cache of a red job is not saved otherwise.
      - if: ${{ always() && steps.cache.outputs.cache-hit != 'true' && hashFiles('target/report.txt') != '' }}
        uses: actions/cache/save@v5
        with:
          path: ~/.m2
          key: ${{ steps.cache.outputs.cache-primary-key }}
      - if: ${{ !cancelled() && hashFiles('target/report.txt') != '' }}
        run: sed 's/^/    /' target/report.txt | head -c 1000000 >> "$GITHUB_STEP_SUMMARY"
      - if: ${{ !cancelled() }}
        uses: actions/upload-artifact@v7
        with:
          name: report
          path: target/report.html
