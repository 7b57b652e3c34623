# Shows the score at the end of the job's log, on each push. The job is red below full marks.
score:
  image: maven:3.10-eclipse-temurin-25
  timeout: 15m
  script:
    - mvn -B -ntp -Dmaven.repo.local=.m2 test -Dlang=%lang%
  cache:
    key: maven
    when: always
    paths: [.m2]
  artifacts:
    when: always
    expose_as: report
    paths: [target/report.html]
    reports:
      junit: target/surefire-reports/TEST-*.xml
