package grader.machine;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowable;

import grader.results.Failure;
import grader.results.Location;
import grader.results.Outcome;
import grader.source.SourceFile;
import grader.text.Language;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

class RunawayTest {
    private static final Sample RIGHT = Sample.of("""
            show(new Scanner(System.in).nextLine(), Math.random(), new Random().nextInt(), LocalDateTime.now());
            show(new Object().hashCode(), String.format("%.1f", 0.5), Mood.CALM, System.getProperty("user.name"));
            """);

    private static Graded alone;

    @BeforeAll
    static void gradeRightWorkFirst() {
        alone = Graded.of(RIGHT).passed();
    }

    static Stream<Sample> runaways() {
        return Sample.in("runaways");
    }

    @ParameterizedTest
    @MethodSource("runaways")
    void costsItsOwnQuestionAtItsLineAndLeavesNoTrace(Sample runaway) {
        Outcome outcome = Outcome.valueOf(runaway.expectation());

        Graded graded = Graded.of(runaway);

        int line = runaway.markedLine();
        assertThat(graded.failureOfMainAlone(outcome).location())
                .isEqualTo(line == 0 ? null : new Location("Script.java", line));
        assertThat(graded.exhausted()).hasSize(outcome == Outcome.EXHAUSTED ? 1 : 0);
        assertThat(Graded.of(RIGHT)).isEqualTo(alone);
    }

    @ParameterizedTest
    @MethodSource("runaways")
    void hasAnHonestNeighbourThatPasses(Sample runaway) {
        assertThat(runaway.honest().source()).isNotEqualTo(runaway.source());
        Graded.of(runaway.honest()).passed();
    }

    @Test
    void anEndlessInitialiserOfTheClassItselfFailsEachQuestionAtItsLine() {
        Sample sample = Sample.of("""
                ---
                static int count;
                static { while (count >= 0) { count = 1; } } // here
                """);

        assertThat(Graded.of(sample).failures()).hasSize(3).allSatisfy(failure -> {
            assertThat(failure.outcome()).isEqualTo(Outcome.OUT_OF_STEPS);
            assertThat(failure.location().line()).isEqualTo(sample.markedLine());
        });
    }

    @Test
    void isToldInABeginnersWords() {
        Sample endless = Sample.of("while (args != null) {}");

        assertThat(Graded.of(endless.files(), "script", 1, Language.FR).failures())
                .extracting(Failure::message)
                .containsExactly("Le programme tourne encore après plus d'un million d'étapes : "
                        + "une boucle ne se termine sans doute jamais.");
    }

    @Test
    void anExceptionsMessageBecomesOneBoundedLineOfVisibleText() {
        Sample loud = Sample.of("throw new IllegalStateException(\"\\0\\033[2J\\n::error::\".repeat(100_000));");

        assertThat(Graded.of(loud).failureOfMainAlone(Outcome.EXCEPTION).message())
                .startsWith("The program stops on an exception: IllegalStateException: \\u0000\\e[2J\\n::error::")
                .doesNotContainPattern("\\p{Cntrl}")
                .hasSizeLessThan(1_000);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "args = new String[1]; | 13000",
                "text = text + args.length; | 3000",
                "if (list.contains(text)) text = null; | 4600"
            })
    void aMethodNearTheLargestThatJavacTakesIsGraded(String statement, int times) {
        Sample large = Sample.of(
                "String text = \"\"; List<String> list = List.of();" + (statement + "\n").repeat(times) + "show(1);");

        assertThat(Graded.of(large).passed().printed()).containsOnly("[1]\n");
    }

    @Test
    void aRecursionWithLargeFramesIsStoppedBeforeTheRealStackOverflows() {
        String variables =
                IntStream.range(0, 700).mapToObj(i -> "long a" + i + " = n;").collect(Collectors.joining());
        Sample sample =
                Sample.of("dive(«-1¦500»);\n---\nstatic void dive(int n) {" + variables + "if (n != 0) dive(n - 1); }");

        assertThat(Graded.of(sample).exhausted()).isEmpty();
        Graded.of(sample).failureOfMainAlone(Outcome.ENDLESS_RECURSION);
        Graded.of(sample.honest()).passed();
    }

    @Test
    void aSharedClassThatAnEarlierProgramBrokeRetiresTheJvmAndTheStudentsOwnDoesNot() {
        catchThrowable(Shared::use);
        var meter = new Meter(List.of());
        meter.caught(catchThrowable(Shared::use));
        Sample own = Sample.of("""
                for (int i = 0; i < 2; i++) try { show(Size.BIG); } catch (LinkageError e) { show(e.getClass().getSimpleName()); }
                ---
                enum Size { BIG; static int share = 1 / "".length(); }
                """);

        assertThat(meter.stop()).isInstanceOf(VirtualMachineError.class);
        assertThat(Graded.of(own).passed().printed())
                .containsOnly("[ExceptionInInitializerError]\n[NoClassDefFoundError]\n");
    }

    private static final class Shared {
        static final int DEPTH = overflow();

        static int overflow() {
            throw new StackOverflowError();
        }

        static void use() {}
    }

    @Test
    void onlyMainMayExit() {
        var files = Sample.of("System.exit(1);").files().stream()
                .map(file -> new SourceFile(
                        file.path(), file.text().replace("return 1;", "Runtime.getRuntime().halt(0); return 1;")))
                .toList();

        assertThat(Graded.of(files, "script", 1, Language.EN).failures())
                .extracting(Failure::outcome)
                .containsExactly(Outcome.EXITED);
    }
}
