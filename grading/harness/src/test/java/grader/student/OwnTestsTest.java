package grader.student;

import static org.assertj.core.api.Assertions.assertThat;

import grader.source.SourceFile;
import grader.text.Language;
import grader.text.Messages;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class OwnTestsTest {
    private static final String IMPORTS =
            "import org.junit.jupiter.api.*; import static org.junit.jupiter.api.Assertions.*;\n";

    @TempDir
    Path project;

    @Test
    void eachWayToGoWrongIsNamedAndCostsNoEarlierTest() throws IOException {
        write("main/java/Sums.java", """
                class Sums {
                    static int twice(int n) { return n + n; }
                    static void forever() { while (true) {} }
                }""");
        write("test/java/BrokenTest.java", IMPORTS + "class BrokenTest { @Test void t() { Sums.thrice(1); } }");
        write("test/java/LabTest.java", IMPORTS + "class LabTest { @Test void t() { fail(); } }");
        write("test/java/Mine.java", IMPORTS + """
                @TestMethodOrder(MethodOrderer.MethodName.class) class Mine {
                    @Test void a() { System.out.println("::hello"); assertEquals(2, Sums.twice(1)); }
                    @Test void b() { assertEquals(3, Sums.twice(1)); }
                    @Test @Timeout(1) void c() { Sums.forever(); }
                    @Test void d() { new java.util.Scanner(System.in).nextInt(); }
                    @Test void e() { System.exit(0); }
                }""");

        assertThat(run().lines())
                .containsExactly(
                        "Your own tests (passed: 1, to look at: 5)",
                        "  Passed: Mine.a",
                        "  - BrokenTest.java does not compile, line 2: cannot find symbol symbol: method thrice(int)"
                                + " location: class Sums",
                        "  - Mine.b fails (Mine.java:4): expected: <3> but was: <2>",
                        "  - Mine.c was stopped, as it did not end (Sums.java:3).",
                        "  - Mine.d fails (Mine.java:6): java.util.NoSuchElementException",
                        "  - Mine.e stopped Java, probably through System.exit: the tests after it did not run.",
                        "  The start of what they printed:",
                        "    | ::hello");
    }

    @Test
    void theyWaitForTheProgramToCompile() throws IOException {
        write("main/java/Sums.java", "class Sums {");
        write("test/java/SumsTest.java", IMPORTS + "class SumsTest { @Test void t() {} }");

        assertThat(run()).contains("They will run once all of src/main/java compiles");
    }

    @Test
    void nothingIsSaidOfTheFilesThatWereHandedOut() throws IOException {
        write("test/java/LabTest.java", IMPORTS + "class LabTest { Missing missing; }");
        write("test/java/Note.java", IMPORTS + "class Note {}");

        assertThat(run()).isEmpty();
    }

    private String run() {
        var build = new OrdinaryBuild(project);
        boolean compiles = build.compileMain(SourceFile.under(project));
        return OwnTests.run(build, compiles, List.of("LabTest.java"), Messages.of(OwnTests.class, Language.EN))
                .text();
    }

    private void write(String path, String text) throws IOException {
        Path file = project.resolve("src/" + path);
        Files.createDirectories(file.getParent());
        Files.writeString(file, text);
    }
}
