package grader.cli.worker;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import grader.author.LabFolder;
import grader.cli.results.ResultsFile;
import grader.lab.Lab;
import grader.session.Settings;
import grader.source.SourceFile;
import grader.text.Language;
import java.io.IOException;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

@Timeout(120)
class WorkersTest {
    @TempDir
    private static Path temp;

    private final WorkerCommand scripted =
            new WorkerCommand(List.of(ScriptedWorker.class.getName()), List.of(), List.of(temp));

    @AutoClose
    private final Workers workers = new Workers(1, scripted, Duration.ofMinutes(2));

    @Test
    void oneWorkerServesManySubmissionsAndEndsWithThePool() {
        String pid = graded("pid", "");
        assertThat(graded("echo", "é🐑\u0000\n"))
                .as("printing and reading do not touch the channel")
                .isEqualTo("é🐑\u0000\n-1");
        assertThat(graded("environment", ""))
                .contains("LC_ALL")
                .doesNotContainIgnoringCase("PATH")
                .doesNotContain("HOME");
        assertThat(graded("pid", "")).isEqualTo(pid);

        workers.close();

        assertThat(ProcessHandle.of(Long.parseLong(pid))).isEmpty();
    }

    @Test
    void aStepIsGivenUpOnlyWhenASecondWorkerExhaustsItToo() throws IOException {
        assertThat(graded("exhaust once", marker())).isEqualTo("[]");
        assertThat(graded("exhaust", "first second")).isEqualTo("[first, second]");
    }

    @Test
    void aStepThatWasGivenUpAndStillRunsIsOurFault() {
        assertThat(ask(workers, "exhaust regardless", "step")).isInstanceOf(Answer.Failed.class);
    }

    @Test
    void aDeathIsRetriedInANewWorker() throws IOException {
        assertThat(graded("die once", marker())).isEqualTo("[]");
    }

    @Test
    void aLastingFaultIsReportedAndTheNextSubmissionIsGraded() {
        assertThat(failed(workers, "throw", "a bug")).contains("IllegalStateException: a bug");
        assertThat(graded("echo", "")).isEqualTo("-1");
    }

    @Test
    void anythingButAFrameIsAFault() {
        assertThat(failed(workers, "scribble", "{\"checks\":{}}")).contains("Not a frame");
    }

    @Test
    void aSilentWorkerIsEnded() {
        try (var impatient = new Workers(1, scripted, Duration.ofMillis(200))) {
            assertThat(failed(impatient, "hang", temp.resolve("silent").toString()))
                    .contains("No answer");
        }
    }

    @Test
    void closingCancelsAGradingWithoutBlamingTheSubmission() throws InterruptedException {
        Path hanging = temp.resolve("hanging");
        var answer = CompletableFuture.supplyAsync(() -> ask(workers, "hang", hanging.toString()));
        while (!Files.exists(hanging)) {
            Thread.sleep(50);
        }

        workers.close();

        assertThatThrownBy(answer::join).hasCauseInstanceOf(CancellationException.class);
    }

    @Test
    void aWorkerOfAnotherBuildGradesNothing() throws IOException {
        Lab lab = LabFolder.open(Path.of("src/main/starter"), Language.EN);
        Path older = temp.resolve("older.zip");
        try (var zip = FileSystems.newFileSystem(Files.copy(lab.archive(), older))) {
            Path index = zip.getPath("lab/index.json");
            Files.writeString(index, Files.readString(index).replace(lab.index().toolVersion(), "older"));
        }
        var request = new Request(List.of(), new Settings(1, Language.EN, List.of()), Set.of(), Map.of());
        var worker = new WorkerProcess(
                new WorkerCommand(List.of(Worker.class.getName(), older.toString()), List.of(older), List.of()));

        Frame reply =
                worker.ask(new Frame(Frame.Kind.REQUEST, ResultsFile.gson().toJson(request)), Duration.ofMinutes(2));
        worker.kill();

        assertThat(reply.kind()).isEqualTo(Frame.Kind.FAULT);
        assertThat(reply.text()).contains("The grader was built again during the run");
    }

    private String marker() throws IOException {
        return Files.createFile(temp.resolve("marker")).toString();
    }

    private String graded(String order, String argument) {
        return ((Answer.Graded) ask(workers, order, argument))
                .findings()
                .repairs()
                .get(0)
                .text();
    }

    private static String failed(Workers workers, String order, String argument) {
        return ((Answer.Failed) ask(workers, order, argument)).detail();
    }

    private static Answer ask(Workers workers, String order, String argument) {
        return workers.grade(List.of(new SourceFile(order, argument)), new Settings(1, Language.EN, List.of()));
    }
}
