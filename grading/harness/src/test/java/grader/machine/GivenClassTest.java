package grader.machine;

import static org.assertj.core.api.Assertions.assertThat;

import grader.results.Failure;
import grader.source.SourceFile;
import grader.text.Language;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class GivenClassTest {
    @Test
    void harmlessStaticMethodsAndNestedTypesWork() {
        draw("pen.write(Pen.Ink.values()[1], Pen.framed(Ruler.symbol(Ruler.Unit.valueOf(\"CM\"))));")
                .passed();
    }

    @Test
    void aStudentMayImplementTheInterfaceAndSwitchOnItsEnum() {
        draw("""
                Pen framing = (ink, text) -> pen.write(ink, switch (ink) { case RED -> "[" + text + "]"; default -> text; });
                framing.write(Pen.Ink.RED, "cm");
                """).passed();
    }

    @ParameterizedTest
    @CsvSource({"onConsole", "dry"})
    void aStaticMethodThatWouldLeaveTheMachineIsRefused(String method) {
        assertThat(draw("Pen." + method + "();").failures())
                .extracting(Failure::message)
                .containsExactly("lab.Pen." + method + " is not available during the tests. "
                        + "The tests pass your method what it needs: use its parameters.");
    }

    @Test
    void waitingOnAGivenObjectTakesNoTime() {
        draw("synchronized (pen) { pen.wait(600_000); } pen.write(Pen.Ink.RED, \"[cm]\");")
                .passed();
    }

    private static Graded draw(String body) {
        String source = "package lab; public class Sketch { static void draw(Pen pen) throws Exception {" + body + "}}";
        return Graded.of(List.of(new SourceFile("Sketch.java", source)), "sketch", 1, Language.EN);
    }
}
