package grader.machine;

import static org.assertj.core.api.Assertions.assertThat;

import grader.results.Outcome;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** The search gives up in silence on a class that the JVM rejects, so a line shows that its variants were well written. */
class VariantsTest {
    private static final String FAULT = "if (before() == 1) throw new IllegalStateException(); // here\n";

    /** But the deep recursion, which takes more steps than a variant gets. */
    static Stream<Sample> constructs() {
        return Sample.in("language")
                .filter(sample -> !sample.title().startsWith("deep"))
                .map(sample -> new Sample(sample.title(), "", FAULT + sample.body()));
    }

    @ParameterizedTest
    @MethodSource("constructs")
    void everyConstructCanHoldVariants(Sample sample) {
        assertThat(Graded.of(sample).failures().getFirst().suspect().line()).isEqualTo(sample.markedLine());
    }

    @Test
    void aVariantThatUsesUpTheStackInsideTheJdkCostsOnlyTheLine() {
        Graded graded = Graded.of(Sample.of("""
                List<Object> list = new ArrayList<>();
                if (before() == 2) list.add(list);
                show(1 / (list.hashCode() - 1));
                """));
        assertThat(graded.exhausted()).containsExactly("?suspects");
        assertThat(graded.failureOfMainAlone(Outcome.EXCEPTION).suspect()).isNull();
    }
}
