package grader.student;

import grader.rubric.CheckSpec;
import grader.rubric.Rubric;
import grader.session.Findings;
import java.nio.file.Path;
import java.util.Optional;
import java.util.Properties;

/** Remembers, from one run to the next, the first case on which each question failed. */
final class FailedCases {
    private static final String FILE = "target/failed-cases.properties";

    private FailedCases() {}

    /** JUnit's id of the case. */
    static Optional<String> of(Path project, String questionKey) {
        return Optional.ofNullable(Memo.read(project.resolve(FILE)).getProperty(questionKey));
    }

    static void update(Path project, Rubric graded, Findings findings) {
        Properties cases = Memo.read(project.resolve(FILE));
        graded.checks().forEach(check -> cases.remove(check.questionKey()));
        for (CheckSpec check : graded.checks()) {
            Optional.ofNullable(findings.checks().get(check.key()))
                    .map(Findings.Verdict::failedCase)
                    .ifPresent(id -> cases.putIfAbsent(check.questionKey(), id));
        }
        Memo.write(project.resolve(FILE), cases);
    }
}
