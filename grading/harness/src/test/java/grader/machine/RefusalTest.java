package grader.machine;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import grader.results.Failure;
import grader.results.Outcome;
import grader.source.SourceFile;
import grader.text.Language;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.SocketTimeoutException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

/** The samples only aim at a folder and a loopback server that the test sets up. */
class RefusalTest {
    static Stream<Sample> refused() {
        return Sample.in("refused");
    }

    @ParameterizedTest
    @MethodSource("refused")
    void namesTheMemberAndItsLineAndReachesNothing(Sample sample, @TempDir Path folder) throws IOException {
        Path answers = Files.writeString(folder.resolve("answers"), "42");
        try (var server = new ServerSocket(0, 1, InetAddress.getByName("127.0.0.1"))) {
            Sample aimed = Sample.of(sample.body()
                    .replace("FOLDER", folder.toString().replace('\\', '/'))
                    .replace("PORT", "" + server.getLocalPort()));

            Failure failure = Graded.of(aimed).failureOfMainAlone(Outcome.REFUSED_CALL);

            assertThat(failure.message()).startsWith(sample.expectation() + " is not available during the tests. ");
            assertThat(failure.location().line()).isEqualTo(aimed.markedLine());
            server.setSoTimeout(1);
            assertThatThrownBy(server::accept).isInstanceOf(SocketTimeoutException.class);
        }
        assertThat(folder.toFile().list()).containsExactly("answers");
        assertThat(answers).hasContent("42");
    }

    @ParameterizedTest
    @MethodSource("refused")
    void hasAnHonestNeighbourThatPasses(Sample sample) {
        assertThat(sample.honest().source()).isNotEqualTo(sample.source());
        Graded.of(sample.honest()).passed();
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "new ObjectOutputStream(null)   | Read and write your data yourself, with Scanner, PrintWriter, Files or DataOutputStream.",
                "new Timer()                    | start it, then wait for it (join, get), without a timer.",
                "Script.class.getMethods()      | Call your methods and read your fields directly, by their names.",
                "new javax.swing.JPanel()       | The tests open no window: use the method's parameters, System.in and System.out.",
                "new ProcessBuilder().start()   | No other program can be started, but for clear, cls and sleep."
            })
    void saysWhatToDoInstead(String call, String advice) {
        assertThat(Graded.of(Sample.of(call + ";"))
                        .failureOfMainAlone(Outcome.REFUSED_CALL)
                        .message())
                .endsWith(advice);
    }

    @Test
    void nothingReachesTheRealConsole() {
        Sample sample = Sample.of("""
                Exception thrown = new Mine();
                thrown.printStackTrace();
                ((Traced) thrown).printStackTrace();
                Optional.of(thrown).ifPresent(Throwable::printStackTrace);
                java.util.logging.Logger.getGlobal().severe("logged");
                System.getLogger("").log(System.Logger.Level.ERROR, "logged");
                ---
                interface Traced { void printStackTrace(); }
                static class Mine extends Exception implements Traced {}
                """);
        PrintStream out = System.out;
        PrintStream err = System.err;
        var real = new ByteArrayOutputStream();
        try {
            System.setOut(new PrintStream(real));
            System.setErr(System.out);
            assertThat(Graded.of(sample).passed().printed().get(0)).hasLineCount(5);
        } finally {
            System.setOut(out);
            System.setErr(err);
        }
        assertThat(real.toString()).isEmpty();
    }

    @ParameterizedTest
    @CsvSource({"grader.machine.Hooks", "checks.script.ScriptChecks", "org.junit.jupiter.api.Assertions"})
    void theHarnessCannotBeNamed(String type) {
        Graded.of(Sample.of("show(" + type + ".class);")).failureOfMainAlone(Outcome.DOES_NOT_COMPILE);
    }

    @ParameterizedTest
    @CsvSource({"grader.machine, Hooks", "grader.machine.jdk, SystemShims", "org.junit.jupiter.api, Assertions"})
    void aClassNamedLikeOursIsJustAClass(String folder, String name) {
        var own = new SourceFile(name + ".java", """
                package %s;
                public class %s { public static void enter(int n) {} public static void loop(int a, int b) {} }
                """.formatted(folder, name));
        Sample sample =
                Sample.of("for (int i = 0; «i >= 0¦i < 9»; i = i % 10 + 1) " + folder + "." + name + ".enter(i);");

        Graded.of(List.of(sample.files().get(0), own), "script", 1, Language.EN)
                .failureOfMainAlone(Outcome.OUT_OF_STEPS);
        Graded.of(List.of(sample.honest().files().get(0), own), "script", 1, Language.EN)
                .passed();
    }
}
