package acceptance;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** Whatever happens to a run, and wherever it runs, it ends with the bytes of an undisturbed one. */
@Timeout(600)
@Tag("slow")
class DisturbedRunTest {
    @TempDir
    private static Path students;

    private static Map<String, String> undisturbed;

    @TempDir
    private Path out;

    private Process controller;

    @BeforeAll
    static void gradeUndisturbed(@TempDir Path calm) throws IOException {
        Uploads.ofClass(15)
                .student(
                        "Élève à accents",
                        Uploads.startingWith(
                                "int cheapest",
                                "if (prices.length > 1) throw new Error(String.format(\"%.1f É\", 0.5).toLowerCase());"))
                .asFolder(students);
        Grade.ok(arguments(calm, 1));
        undisturbed = Output.files(calm);
    }

    @AfterEach
    void endTheController() throws InterruptedException {
        if (controller != null) {
            controller.destroyForcibly().waitFor();
        }
    }

    @Test
    void moreJobsOnATurkishHostWithoutAUtf8Locale() throws Exception {
        ProcessBuilder command = Grade.process(arguments(out, 2));
        command.environment().put("LC_ALL", "C");
        command.command().addAll(1, List.of("-Duser.language=tr", "-Duser.country=TR", "-Duser.timezone=Asia/Tokyo"));

        Grade.finish(command).succeeded();

        assertThat(Output.files(out)).isEqualTo(undisturbed);
    }

    @Test
    void aKilledController() throws Exception {
        List<ProcessHandle> workers = startAndWaitForAResult();

        controller.destroyForcibly().waitFor();

        for (ProcessHandle worker : workers) {
            // An orphan that has ended may stay listed, without a command, until the system collects it.
            while (worker.isAlive() && worker.info().command().isPresent()) {
                TimeUnit.MILLISECONDS.sleep(50);
            }
        }
        assertThat(out.resolve("results.json")).doesNotExist();
        Grade resumed = Grade.ok("run", students, "--out", out, "--exercise", Uploads.EXERCISE);
        assertThat(resumed.out()).startsWith("Seed: 5\n").doesNotContain("unchanged: 0");
        assertThat(Output.files(out)).isEqualTo(undisturbed);
    }

    @Test
    void aSecondRunAtTheSameTimeAndAKilledWorker() throws Exception {
        List<ProcessHandle> workers = startAndWaitForAResult();

        signal("STOP"); // or the first might end before it is disturbed
        Grade.run(arguments(out, 1)).refused("Another command is writing to");
        assertThat(workers.getLast().destroyForcibly()).isTrue();
        signal("CONT");

        assertThat(controller.waitFor()).isZero();
        assertThat(Output.files(out)).isEqualTo(undisturbed);
    }

    /** A cap on the size of files makes writes fail as a full disk does: first while grading, then while publishing. */
    @Test
    @EnabledOnOs(OS.LINUX)
    void aFullDisk() throws Exception {
        for (int blocks : List.of(4, 20)) {
            ProcessBuilder command = Grade.process(arguments(out, 1));
            command.command().removeIf(option -> option.startsWith("-javaagent"));
            command.command().addAll(0, List.of("sh", "-c", "ulimit -f " + blocks + " && exec \"$@\"", "sh"));

            Grade.finish(command).refused("could not be read or written", "run the same command again");
        }

        Grade.ok(arguments(out, 1));
        assertThat(Output.files(out)).isEqualTo(undisturbed);
    }

    private void signal(String name) throws IOException, InterruptedException {
        if (!OS.WINDOWS.isCurrentOs()) {
            Grade.finish(new ProcessBuilder("sh", "-c", "kill -" + name + " " + controller.pid()))
                    .succeeded();
        }
    }

    /** Returns the processes that the controller has started. */
    private List<ProcessHandle> startAndWaitForAResult() throws IOException, InterruptedException {
        ProcessBuilder command = Grade.process(arguments(out, 1))
                .redirectErrorStream(true)
                .redirectOutput(ProcessBuilder.Redirect.DISCARD);
        command.environment().put("LC_ALL", "C.UTF-8");
        controller = command.start();
        while (!Files.exists(out.resolve("sources"))) {
            assertThat(controller.waitFor(10, TimeUnit.MILLISECONDS))
                    .as("the run has ended")
                    .isFalse();
        }
        List<ProcessHandle> workers = controller.descendants().toList();
        assertThat(workers).isNotEmpty();
        return workers;
    }

    private static Object[] arguments(Path folder, int jobs) {
        return new Object[] {
            "run",
            students,
            "--out",
            folder,
            "--exercise",
            Uploads.EXERCISE,
            "--seed",
            5,
            "--lang",
            "en",
            "--jobs",
            jobs
        };
    }
}
