package acceptance;

import static org.assertj.core.api.Assertions.assertThat;

import grader.results.Outcome;
import grader.results.QuestionResult;
import grader.results.SubmissionResult;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

/** Programs that do not end, in real workers and in a real build: some leave a thread spinning or fill the heap. */
@Timeout(300)
class RunawaysTest {
    private static final String BACKTRACKING = "\"a\".repeat(60).matches(\".*\".repeat(20) + \"b\");";
    private static final String HOARDING = """
            var all = new java.util.ArrayList<Object>(); \
            try { while (all != null) all.add(java.math.BigInteger.ONE.shiftLeft(1 << 23)); } catch (Throwable e) {}""";

    private static final List<Runaway> RUNAWAYS = List.of(
            new Runaway(Outcome.OUT_OF_STEPS, "while (prices != null) try { prices[0] += 0; } catch (Throwable e) {}"),
            new Runaway(Outcome.ENDLESS_RECURSION, "cheapest(prices);"),
            new Runaway(Outcome.TOO_MUCH_OUTPUT, "while (prices != null) System.err.println(\"encore\");"),
            new Runaway(Outcome.OUT_OF_INPUT, "new java.util.Scanner(System.in).next();"),
            new Runaway(Outcome.TOO_MUCH_MEMORY, "for (String text = \"x\"; text != null; ) text += text;"),
            new Runaway(Outcome.EXITED, "Runtime.getRuntime().halt(0);"),
            new Runaway(Outcome.REFUSED_CALL, "new java.util.Timer();"),
            new Runaway(Outcome.EXHAUSTED, HOARDING),
            new Runaway(Outcome.EXHAUSTED, BACKTRACKING));

    @TempDir
    private Path scratch;

    private record Runaway(Outcome outcome, String statement) {}

    @Test
    void everySecondSubmissionRunsAwayAndTheOthersKeepTheirReports() throws IOException {
        var uploads = new Uploads();
        for (int i = 0; i < RUNAWAYS.size(); i++) {
            String statement = RUNAWAYS.get(i).statement();
            uploads.student(i + "-runaway", Uploads.startingWith("int cheapest", statement));
            uploads.student(i + "-then-honest", Uploads.RIGHT + "// " + i + "\n");
        }
        SubmissionResult alone =
                grade(new Uploads().student("alone", Uploads.RIGHT), "alone").get("alone");

        Map<String, SubmissionResult> results = grade(uploads, "class");

        assertThat(alone.isFull()).isTrue();
        assertThat(results.values())
                .allSatisfy(result -> assertThat(result.flags()).isEmpty());
        for (int i = 0; i < RUNAWAYS.size(); i++) {
            Outcome outcome = RUNAWAYS.get(i).outcome();
            assertThat(results.get(i + "-then-honest").exercises()).isEqualTo(alone.exercises());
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

    @Test
    void aStudentsBuildEndsWithAReportAndTheOtherPoints() throws Exception {
        Path handout = scratch.resolve("handout");
        Grade.ok("handout", handout, "--exercise", Uploads.EXERCISE);
        String work = Uploads.startingWith("int cheapest", HOARDING)
                .replaceFirst("int total\\([^)]*\\) \\{", "$0 " + BACKTRACKING);
        Files.writeString(handout.resolve(Uploads.SOURCES + Uploads.FILE), work);

        Maven build = Maven.test(handout, "-Dlang=en");

        assertThat(build.status()).isNotZero();
        assertThat(build.report()).contains("2 / 4", "used up its time or memory");
    }

    /** With one worker, each honest submission comes right after a runaway. */
    private Map<String, SubmissionResult> grade(Uploads uploads, String name) throws IOException {
        Path out = scratch.resolve(name + "-report");
        Path students = uploads.asFolder(scratch.resolve(name));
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
