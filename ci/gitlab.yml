# Grades the class in class/ and publishes the reports. Copy it to .gitlab-ci.yml.
# The lab is at the repository's root, with grade.jar; see docs/ci.md.
stages: [grade, publish]

variables:
  CLASS: class
  REPORT_LANG: fr
  LC_ALL: C.UTF-8
  # Set the project variable SEED to keep the same test cases from one run to the next.
  SEED: $CI_PIPELINE_ID
  MAVEN_OPTS: -Dmaven.repo.local=$CI_PROJECT_DIR/.m2

default:
  image: maven:3.10-eclipse-temurin-25
  cache:
    key: maven
    paths: [.m2]
    when: always
  before_script:
    - |
      if [ -n "${GRADE_JAR_URL:-}" ]; then
        curl --fail --silent --show-error --location --retry 3 --output grade.jar --url "$GRADE_JAR_URL"
      elif [ -f grading/cli/pom.xml ]; then
        sh grade --version
        cp grading/cli/target/grade.jar .
      elif [ ! -f grade.jar ]; then
        echo "Commit grade.jar beside the lab, or set the variable GRADE_JAR_URL to its address." >&2
        exit 2
      fi

grade:
  stage: grade
  parallel: 2
  timeout: 1h
  script:
    - shard=${CI_NODE_INDEX:-1}
    - java -jar grade.jar run "$CLASS" --seed "$SEED" --lang "$REPORT_LANG" --shard "$shard/${CI_NODE_TOTAL:-1}" --out "shards/$shard"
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
    - java -jar grade.jar merge shards/* --out grade-report "$@"
  artifacts:
    when: always
    access: developer
    paths: [grade-report]
    reports:
      junit: grade-report/junit.xml
