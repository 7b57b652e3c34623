package acceptance;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.yaml.snakeyaml.Yaml;

/** Runs the scripts of the pipelines in {@code ci/}, with the variables that each service would set. */
@DisabledOnOs(OS.WINDOWS)
class PipelinesTest {
    @TempDir
    private Path temp;

    @TempDir
    private Path tools;

    private Path checkout;

    /** A lab's own repository. The jar is not built yet, so a stand-in for {@code java} runs the same classes. */
    @BeforeEach
    void layOutTheRepository() throws IOException {
        checkout = Project.copy(Project.LAB, temp.resolve("lab"));
        new Uploads()
                .student("class/clone-1", Uploads.RIGHT)
                .with("class/clone-2.rar", "Rar!")
                .with("roster.csv", "submission,student\nclone-1,Student One\nclone-2,Student Two\n")
                .with("adjustments.csv", "student,points,reason\nStudent Two,4,graded by hand\n")
                .asFolder(checkout);
        String java = Grade.process().command().stream()
                .filter(word -> !word.startsWith("-Dgrade.lab="))
                .map(word -> "'" + word.replace("'", "'\\''") + "'")
                .collect(joining(" ", "#!/bin/sh -e\ntest \"$1\" = -jar\ntest -f \"$2\"\nshift 2\nexec ", " \"$@\"\n"));
        assertThat(Files.writeString(tools.resolve("java"), java).toFile().setExecutable(true))
                .isTrue();
    }

    @Test
    void theJarIsBuiltInACopyOfThisRepositoryAndAskedForElsewhere() throws Exception {
        List<?> gitlab = (List<?>) at(read("gitlab.yml"), "default", "before_script");
        assertThat(gitlab.getFirst())
                .isEqualTo(steps(read("github.yml"), "grade").getFirst())
                .isEqualTo(steps(read("github.yml"), "publish").getFirst());

        assertThat(shell(gitlab, Map.of(), Map.of()).err()).startsWith("Commit grade.jar");

        new Uploads()
                .with("grading/cli/pom.xml", "")
                .with("grade", "mkdir grading/cli/target; echo built > grading/cli/target/grade.jar")
                .asFolder(checkout);
        run(gitlab, Map.of(), Map.of());
        assertThat(checkout.resolve("grade.jar")).hasContent("built");
    }

    @Test
    void github() throws Exception {
        Files.createFile(checkout.resolve("grade.jar"));
        Map<?, ?> workflow = read("github.yml");
        List<?> shards = (List<?>) at(workflow, "jobs", "grade", "strategy", "matrix", "shard");
        for (Object shard : shards) {
            run(
                    steps(workflow, "grade"),
                    at(workflow, "env"),
                    Map.of("SHARD", shard.toString(), "SHARDS", "" + shards.size()));
        }
        run(steps(workflow, "publish"), at(workflow, "env"), Map.of("GITHUB_STEP_SUMMARY", "step-summary"));

        assertPublished();
        assertThat(checkout.resolve("step-summary"))
                .isNotEmptyFile()
                .hasSameBinaryContentAs(checkout.resolve("grade-report/summary.md"));
    }

    @Test
    void gitlab() throws Exception {
        Map<?, ?> pipeline = read("gitlab.yml");
        String address =
                Files.createFile(tools.resolve("published.jar")).toUri().toString();
        run((List<?>) at(pipeline, "default", "before_script"), Map.of(), Map.of("GRADE_JAR_URL", address));
        int shards = (int) at(pipeline, "grade", "parallel");
        for (int shard = 1; shard <= shards; shard++) {
            run(
                    (List<?>) at(pipeline, "grade", "script"),
                    at(pipeline, "variables"),
                    Map.of("CI_NODE_INDEX", "" + shard, "CI_NODE_TOTAL", "" + shards));
        }
        run((List<?>) at(pipeline, "publish", "script"), at(pipeline, "variables"), Map.of());

        assertPublished();
        assertThat(checkout.resolve((String) at(pipeline, "publish", "artifacts", "reports", "junit")))
                .content()
                .contains("<testsuite");
    }

    private void assertPublished() {
        assertThat(Output.results(checkout.resolve("grade-report")).seed()).isEqualTo("9");
        assertThat(checkout.resolve("grade-report/gradebook.csv"))
                .content()
                .contains("Student One", "Student Two", "graded by hand");
    }

    private void run(List<?> lines, Object variables, Map<String, String> fromService) throws Exception {
        shell(lines, variables, fromService).succeeded();
    }

    private Grade shell(List<?> lines, Object variables, Map<String, String> fromService) throws Exception {
        var shell = new ProcessBuilder(
                "sh", "-ec", lines.stream().map(String::valueOf).collect(joining("\n")));
        ((Map<?, ?>) variables).forEach((name, value) -> shell.environment().put(name.toString(), value.toString()));
        shell.environment().put("SEED", "9");
        shell.environment().put("GRADE_JAR_URL", "");
        shell.environment().put("PATH", tools + ":" + System.getenv("PATH"));
        shell.environment().putAll(fromService);
        return Grade.finish(shell.directory(checkout.toFile()));
    }

    private static List<?> steps(Map<?, ?> workflow, String job) {
        return ((List<?>) at(workflow, "jobs", job, "steps"))
                .stream()
                        .map(step -> at(step, "run"))
                        .filter(script -> script != null)
                        .toList();
    }

    private static Object at(Object node, String... keys) {
        Object found = node;
        for (String key : keys) {
            found = ((Map<?, ?>) found).get(key);
        }
        return found;
    }

    private static Map<?, ?> read(String name) throws IOException {
        return new Yaml().load(Files.readString(Project.ROOT.resolve("ci").resolve(name)));
    }
}
