package acceptance;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.BufferedReader;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

/** A student's real Maven builds, in a handout whose path has spaces and accents. */
class StudentBuildTest {
    private static final String SOURCES = "src/main/java/td/";
    private static final String OWN_TEST = """
            package td;
            class MoutonsTest {
                @org.junit.jupiter.api.Test
                void unMouton() {
                    int counted = Moutons.compterMouton(new int[][] {{'M', 'H'}, {'H', 'H'}}, 2);
                    org.junit.jupiter.api.Assertions.assertEquals(%d, counted);
                }
            }
            """;

    @TempDir
    static Path original;

    @TempDir
    Path scratch;

    private Path handout;

    @BeforeAll
    static void handOut() {
        HandoutTest.handOut(original, "--lang", "en");
    }

    @BeforeEach
    void copyTheHandout() throws IOException {
        // Without a locale, Java cannot name such a folder at all.
        boolean accents = Charset.forName(System.getProperty("sun.jnu.encoding"))
                .newEncoder()
                .canEncode('é');
        handout = scratch.resolve(accents ? "mes TP d'été" : "mes TP d'ete");
        Project.copy(original, handout);
    }

    @Test
    void rightWorkIsGreenWithItsOwnTestsAndReadyToRun() throws Exception {
        solve();
        writeOwnTest(1);
        Files.writeString(handout.resolve("src/main/java/module-info.java"), "module tp {}");

        Maven build = Maven.test(handout, "-Dlang=fr");

        assertThat(build.status()).as(build.out()).isZero();
        assertThat(build.report()).containsSubsequence("Note : 100 / 100", "MoutonsTest.unMouton");
        assertThat(handout.resolve("target/report.txt")).content().contains("100 / 100");
        assertThat(handout.resolve("target/classes/td/Terminal.class")).exists();
    }

    @Test
    void codeThatDoesNotCompileFailsToCompileYetIsGradedAndZipped() throws Exception {
        solve();
        edit("Moutons.java", "int places = 0;", "int places = 0");

        Maven compile = Maven.finish(Maven.process(handout, "compile"));
        Maven zip = Maven.test(handout, "-Dzip");

        assertThat(compile.status()).isNotZero();
        assertThat(compile.out()).contains("Moutons.java", "';' expected");
        assertThat(zip.status()).isZero();
        assertThat(zip.report()).endsWith("target/hand-in.zip. It scores 95 / 100 on the tests that you have.");
        Path upload = handout.resolve("target/hand-in.zip");
        assertThat(Grade.ok("check", upload, "--lab", Project.ROOT, "--out", scratch.resolve("out"))
                        .out())
                .contains("95 / 100");
    }

    /** Surefire then does what an IDE does: it runs compiled classes, with no help from the checks' jar. */
    @Test
    void theEntryClassAndAnOwnTestRunByName() throws Exception {
        solve();
        writeOwnTest(2);

        Maven build = Maven.test(handout, "-Dtest=Note,MoutonsTest", "-Dexercise=moutons");

        assertThat(build.status()).isNotZero();
        assertThat(build.out()).contains("Score: 25 / 25", "MoutonsTest.unMouton:6 expected: <2> but was: <1>");
    }

    @Test
    @Timeout(value = 5, unit = TimeUnit.MINUTES, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
    void watchSaysWhatEachSaveGainsOrLosesAndEndsWithMaven() throws Exception {
        Process maven = Maven.process(handout, "test", "-Dwatch").start();
        List<ProcessHandle> children;
        try {
            BufferedReader terminal = maven.inputReader(UTF_8);
            String untouched = untilItWaits(terminal);
            assertThat(untouched).contains("Score: 0 / 100");
            assertThat(untouched.substring(untouched.indexOf("Mastermind")).lines())
                    .hasSizeLessThanOrEqualTo(32);

            Files.write(
                    source("Moutons.java"), Files.readAllBytes(Project.REFERENCE.resolve(SOURCES + "Moutons.java")));
            assertThat(untilItWaits(terminal)).contains("Gained: moutons/initChamp +4", "now at 25 / 100");

            edit("Moutons.java", "int places = 0;", "int places = 0; while (places == 0) {}");
            assertThat(untilItWaits(terminal)).contains("Lost: moutons/initChamp -4");
            assertThat(handout.resolve("target/report.txt")).content().contains("Score: 21 / 100");
        } finally {
            children = maven.descendants().toList();
            maven.destroyForcibly();
        }
        assertThat(children).isNotEmpty().allSatisfy(child -> child.onExit().get());
    }

    private static String untilItWaits(BufferedReader terminal) throws IOException {
        var shown = new StringBuilder();
        for (String line; (line = terminal.readLine()) != null && !line.startsWith("Save a file"); ) {
            shown.append(line).append('\n');
        }
        return shown.toString();
    }

    private void solve() throws IOException {
        Project.copy(Project.REFERENCE.resolve(SOURCES), handout.resolve(SOURCES));
    }

    private void writeOwnTest(int expected) throws IOException {
        Path folder = Files.createDirectories(handout.resolve("src/test/java/td"));
        Files.writeString(folder.resolve("MoutonsTest.java"), OWN_TEST.formatted(expected));
    }

    private void edit(String name, String before, String after) throws IOException {
        Files.writeString(source(name), Files.readString(source(name)).replace(before, after));
    }

    private Path source(String name) {
        return handout.resolve(SOURCES + name);
    }
}
