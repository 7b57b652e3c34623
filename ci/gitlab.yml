# Grades the class in class/ and publishes the reports. Copy it to .gitlab-ci.yml; see docs/ci.md.
stages: [grade, publish]

variables:
  CLASS: class
  REPORT_LANG: fr
  # Set the project variable SEED to keep the same test cases from one run to the next.
  SEED: $CI_PIPELINE_ID
  MAVEN_OPTS: -Dmaven.repo.local=$CI_PROJECT_DIR/.m2

default:
  image: maven:3.9-eclipse-temurin-17
  cache:
    key: maven
    paths: [.m2]

grade:
  stage: grade
  parallel: 2
  timeout: 1h
  script:
    - shard=${CI_NODE_INDEX:-1}
    - ./grade run "$CLASS" --seed "$SEED" --lang "$REPORT_LANG" --shard "$shard/${CI_NODE_TOTAL:-1}" --out "shards/$shard"
  artifacts:
    when: always
    access: developer
    expire_in: 1 day
    paths: [shards]

publish:
  stage: publish
  # One flagged submission fails its shard's job, and must not hold back the other marks.
  when: always
  script:
    - set --
    - if [ -f roster.csv ]; then set -- "$@" --roster roster.csv; fi
    - if [ -f adjustments.csv ]; then set -- "$@" --adjust adjustments.csv; fi
    - ./grade merge shards/* --out grade-report "$@"
  artifacts:
    when: always
    access: developer
    paths: [grade-report]
    reports:
      junit: grade-report/junit.xml
