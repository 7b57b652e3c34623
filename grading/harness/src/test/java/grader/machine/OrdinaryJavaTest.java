package grader.machine;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class OrdinaryJavaTest {
    static Stream<Sample> ordinary() {
        return Stream.of("language", "library", "statics").flatMap(Sample::in);
    }

    static Stream<Sample> simulated() {
        return Sample.in("simulated");
    }

    @ParameterizedTest
    @MethodSource("ordinary")
    void printsWhatPlainJavaPrintsAndTheSameAfterARestart(Sample sample, @TempDir Path folder) throws Exception {
        Graded graded = Graded.of(sample);
        String plain = PlainJava.printedBy(sample, folder);

        assertThat(plain).isNotBlank();
        assertThat(graded.passed().printed()).containsExactly(plain, plain);
    }

    @ParameterizedTest
    @MethodSource("simulated")
    void simulatesWhatWouldReachTheHostOrTakeTime(Sample sample) {
        String expected = sample.expectation().replace("\\e", "\033").translateEscapes() + "\n";

        assertThat(Graded.of(sample).passed().printed()).containsExactly(expected, expected);
    }
}
