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
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-java@v5
        with:
          distribution: temurin
          java-version: 17
          cache: maven
      # Through sh, because a commit from Windows loses the right to execute.
      - run: sh mvnw -B -ntp test -Dlang=%lang%
      - if: ${{ !cancelled() }}
        run: sed 's/^/    /' target/report.txt >> "$GITHUB_STEP_SUMMARY"
      - if: ${{ !cancelled() }}
        uses: actions/upload-artifact@v4
        with:
          name: report
          path: target/report.html
