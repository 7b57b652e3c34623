package acceptance;

import static acceptance.Uploads.SOURCES;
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
    private static final String OWN_TEST = """
            package shop;
            class MyTest {
                @org.junit.jupiter.api.Test
                void onePrice() {
                    int counted = Till.total(new int[] {1});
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
        Grade.ok("handout", original, "--lang", "en");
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
        assertThat(build.report()).containsSubsequence("Note : 5 / 5", "MyTest.onePrice");
        assertThat(handout.resolve("target/report.txt")).content().contains("5 / 5");
        assertThat(handout.resolve("target/classes/shop/Till.class")).exists();
    }

    @Test
    void codeThatDoesNotCompileFailsToCompileYetIsGradedAndZipped() throws Exception {
        solve();
        Project.edit(till(), "int total = 0;", "int total = 0");

        Maven compile = Maven.finish(Maven.process(handout, "compile"));
        Maven zip = Maven.test(handout, "-Dzip");

        assertThat(compile.status()).isNotZero();
        assertThat(compile.out()).contains("Till.java", "';' expected");
        assertThat(zip.status()).isZero();
        assertThat(zip.report()).endsWith("target/hand-in.zip. It scores 4 / 5 on the tests that you have.");
        Path upload = handout.resolve("target/hand-in.zip");
        assertThat(Grade.ok("check", upload, "--out", scratch.resolve("out")).out())
                .contains("4 / 5");
    }

    /** Surefire then does what an IDE does: it runs compiled classes, with no help from the checks' jar. */
    @Test
    void theEntryClassAndAnOwnTestRunByName() throws Exception {
        solve();
        writeOwnTest(2);

        Maven build = Maven.test(handout, "-Dtest=Note,MyTest", "-Dexercise=TillTest");

        assertThat(build.status()).isNotZero();
        assertThat(build.out()).contains("Score: 4 / 4", "MyTest.onePrice:6 expected: <2> but was: <1>");
    }

    @Test
    @Timeout(value = 10, unit = TimeUnit.MINUTES, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
    void watchSaysWhatEachSaveGainsOrLosesAndEndsWithMaven() throws Exception {
        Process maven = Maven.process(handout, "test", "-Dwatch").start();
        List<ProcessHandle> children;
        try {
            BufferedReader terminal = maven.inputReader(UTF_8);
            String untouched = untilItWaits(terminal);
            assertThat(untouched).contains("Score: 0 / 5");
            assertThat(untouched.substring(untouched.indexOf("Receipt")).lines())
                    .hasSizeLessThanOrEqualTo(32);

            Files.writeString(till(), Uploads.RIGHT);
            assertThat(untilItWaits(terminal)).contains("Gained: TillTest/addsUpPrices +1", "now at 4 / 5");

            Project.edit(till(), "int total = 0;", "int total = 0; while (total == 0) {}");
            assertThat(untilItWaits(terminal)).contains("Lost: TillTest/addsUpPrices -1");
            assertThat(handout.resolve("target/report.txt")).content().contains("Score: 3 / 5");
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
        Project.copy(Project.REFERENCE.resolve("shop"), handout.resolve(SOURCES));
    }

    private void writeOwnTest(int expected) throws IOException {
        Path folder = Files.createDirectories(handout.resolve("src/test/java/shop"));
        Files.writeString(folder.resolve("MyTest.java"), OWN_TEST.formatted(expected));
    }

    private Path till() {
        return handout.resolve(SOURCES + Uploads.FILE);
    }
}
