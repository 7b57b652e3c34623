package grader.session;

import grader.compile.Build;
import grader.compile.Program;
import grader.machine.Meter;
import grader.results.Failure;
import grader.source.Blueprint;
import grader.source.SourceFile;
import grader.text.Language;
import java.util.List;
import java.util.Optional;

/** What a rule on the code may look at, during one invocation of a test: the submission as javac compiled it. */
public final class StudentCode {
    private final Attempt attempt;

    private StudentCode(Attempt attempt) {
        this.attempt = attempt;
    }

    /** None outside a test that is being graded. */
    public static Optional<StudentCode> current() {
        return Launch.current().map(Launch::attempt).map(StudentCode::new);
    }

    public Program program() {
        return attempt.program.program();
    }

    public Build build() {
        return attempt.program.session().build();
    }

    public Blueprint blueprint() {
        return attempt.program.session().lab().blueprint();
    }

    public List<SourceFile> skeleton() {
        return attempt.program.session().lab().lab().skeleton(List.of());
    }

    public Language language() {
        return attempt.program.session().settings().language();
    }

    public Meter meter() {
        return attempt.machine().meter();
    }

    /** Fails the test, whoever catches the result, which is to be thrown. */
    public Error fail(Failure failure) {
        Error earlier = meter().stop();
        if (earlier != null && attempt instanceof DirectAttempt) {
            attempt.note(earlier);
        }
        return attempt.note(new Breach(failure));
    }
}
