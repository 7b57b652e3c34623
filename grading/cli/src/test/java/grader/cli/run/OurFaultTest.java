package grader.cli.run;

import static org.assertj.core.api.Assertions.assertThat;

import grader.author.LabFolder;
import grader.cli.intake.Submission;
import grader.cli.results.Results;
import grader.cli.store.OutputFolder;
import grader.cli.store.Sources;
import grader.cli.store.Twins;
import grader.cli.worker.Answer;
import grader.compile.Compilation;
import grader.results.Note;
import grader.results.SubmissionResult;
import grader.rubric.Rubric;
import grader.session.Findings;
import grader.source.SourceFile;
import grader.text.Language;
import grader.text.Messages;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import picocli.CommandLine;

/** When the grader fails, the student gets a flag and not a mark. */
class OurFaultTest {
    private static final Submission.Notes NO_NOTES = new Submission.Notes(List.of(), List.of(), List.of());
    private static final Submission WORK =
            new Submission("student", List.of(new SourceFile("A.java", "")), NO_NOTES, NO_NOTES);

    private final Rubric rubric =
            LabFolder.open(Path.of("src/main/starter"), Language.EN).rubric();
    private final Results header = Results.of(1, Language.EN, "v1", Headers.exercisesOf(rubric), List.of());
    private final StringWriter errors = new StringWriter();

    @TempDir
    private Path temp;

    @Test
    void aFailureIsFlaggedWithoutItsDetailAndSetsTheExitStatus() {
        SubmissionResult result = update(new Answer.Failed("at /some/path\n::error::text"));

        assertThat(result.flags())
                .containsExactly(new Note(
                        "grader-fault",
                        "The grader failed on this submission, through no fault of its author: it has no mark yet."));
        assertThat(result.maxPoints()).isEqualTo(rubric.maxPoints());
        assertThat(status(result)).isEqualTo(1);
        assertThat(errors.toString().lines())
                .contains("  | at /some/path", "  | ::error::text")
                .last()
                .asString()
                .endsWith("retries them: student");
    }

    @Test
    void aMissingVerdictIsNoSilentZero() {
        SubmissionResult result =
                update(new Answer.Graded(new Findings(Map.of(), Map.of(), List.of(), List.of(), List.of())));

        assertThat(WorkerGrader.failedOn(result)).isTrue();
    }

    @Test
    void theNextRunTriesAgainAndThenKeepsItsResult() {
        update(new Answer.Failed("first"));

        SubmissionResult result = update(allPassed());

        assertThat(result.isFull()).isTrue();
        assertThat(status(result)).isZero();
        assertThat(update(new Answer.Failed("never asked"))).isEqualTo(result);
    }

    private Answer allPassed() {
        var checks = new HashMap<String, Findings.Verdict>();
        var files = new HashMap<String, Compilation>();
        rubric.exercises().forEach(exercise -> {
            files.put(exercise.id(), new Compilation(null, List.of()));
            exercise.questions().stream()
                    .flatMap(question -> question.checks().stream())
                    .forEach(check -> checks.put(check.key(), Findings.Verdict.passed(List.of())));
        });
        return new Answer.Graded(new Findings(checks, files, List.of(), List.of(), List.of()));
    }

    private SubmissionResult update(Answer answer) {
        var grader = new WorkerGrader(
                rubric, Headers.settings(header), (files, settings) -> answer, new PrintWriter(errors));
        try (OutputFolder out = OutputFolder.open(temp, Language.EN)) {
            Messages messages = Messages.of(ClassRun.class, Language.EN);
            var resubmissions = new Resubmissions(out, Map.of(), Set.of(), messages);
            return new ClassRun(grader, out, new FolderHistory(out, messages), header, resubmissions)
                    .update(WORK, Sources.prepare(out, Twins.among(List.of())))
                    .orElseThrow();
        }
    }

    private int status(SubmissionResult result) {
        CommandLine command = new CommandLine(new RunCommand()).setErr(new PrintWriter(errors));
        return new Summary(command, Messages.of(Summary.class, Language.EN))
                .status(header.withSubmissions(List.of(result)));
    }
}
