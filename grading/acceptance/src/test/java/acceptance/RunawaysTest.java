package acceptance;

import static org.assertj.core.api.Assertions.assertThat;

import grader.results.Outcome;
import grader.results.QuestionResult;
import grader.results.SubmissionResult;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

/** Programs that do not end, in real workers: some leave a thread spinning or fill the heap. */
@Timeout(600)
@Tag("slow")
class RunawaysTest {
    private static final List<Runaway> RUNAWAYS = List.of(
            new Runaway(Outcome.OUT_OF_STEPS, "while (prices != null) try { prices[0] += 0; } catch (Throwable e) {}"),
            new Runaway(Outcome.ENDLESS_RECURSION, "cheapest(prices);"),
            new Runaway(Outcome.TOO_MUCH_OUTPUT, "while (prices != null) System.err.println(\"encore\");"),
            new Runaway(Outcome.OUT_OF_INPUT, "new java.util.Scanner(System.in).next();"),
            new Runaway(Outcome.TOO_MUCH_MEMORY, "for (String text = \"x\"; text != null; ) text += text;"),
            new Runaway(Outcome.EXITED, "Runtime.getRuntime().halt(0);"),
            new Runaway(Outcome.REFUSED_CALL, "new java.util.Timer();"),
            new Runaway(Outcome.EXHAUSTED, Exhausting.HOARDING),
            new Runaway(Outcome.EXHAUSTED, Exhausting.BACKTRACKING));

    @TempDir
    private Path scratch;

    private record Runaway(Outcome outcome, String statement) {}

    @Test
    void everySecondSubmissionRunsAwayAndTheOthersKeepTheirReports() throws IOException {
        Uploads uploads = new Uploads().student("0-first", Uploads.RIGHT);
        for (int i = 0; i < RUNAWAYS.size(); i++) {
            String statement = RUNAWAYS.get(i).statement();
            uploads.student(i + "-runaway", Uploads.startingWith("int cheapest", statement));
            uploads.student(i + "-then-honest", Uploads.RIGHT + "// " + i + "\n");
        }

        Map<String, SubmissionResult> results = grade(uploads);
        SubmissionResult first = results.get("0-first");

        assertThat(first.isFull()).isTrue();
        assertThat(results.values())
                .allSatisfy(result -> assertThat(result.flags()).isEmpty());
        for (int i = 0; i < RUNAWAYS.size(); i++) {
            Outcome outcome = RUNAWAYS.get(i).outcome();
            assertThat(results.get(i + "-then-honest").exercises()).isEqualTo(first.exercises());
            assertThat(failedQuestions(results.get(i + "-runaway")))
                    .as(RUNAWAYS.get(i).statement())
                    .singleElement()
                    .satisfies(question -> {
                        assertThat(question.id()).isEqualTo("findsTheCheapest");
                        assertThat(question.failedChecks())
                                .allMatch(check -> check.failure().outcome() == outcome);
                    });
        }
    }

    /** With one worker, each honest submission comes right after a runaway. */
    private Map<String, SubmissionResult> grade(Uploads uploads) throws IOException {
        Path out = scratch.resolve("report");
        Path students = uploads.asFolder(scratch.resolve("class"));
        Grade.ok("run", students, "--out", out, "--seed", 1, "--jobs", 1, "--exercise", Uploads.EXERCISE);
        return Output.byId(out);
    }

    private static List<QuestionResult> failedQuestions(SubmissionResult result) {
        return result.exercises().stream()
                .flatMap(exercise -> exercise.questions().stream())
                .filter(question -> !question.isFull())
                .toList();
    }
}
