package checks.texte;

import checks.pegs.Pegs;
import checks.pegs.Typing;
import grader.api.Check;
import grader.api.Trial;
import grader.kit.Typos;
import java.util.List;
import java.util.Random;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Reading a combination, at every difficulty. */
class LineChecks {
    private static final List<String> TOO_LARGE = List.of("12314", "41231", "14231", "12431", "12341", "12931");

    /** Each is followed by a valid line, of which it must take nothing. */
    private static final List<String> MALFORMED = List.of("1231", "123123", "1231a", "a1231", "12 312", "12312 1");

    private static final List<String> LOOKALIKES = Stream.of(
                    Typos.of("", "1", "2", "3", "1", "2"),
                    List.of("-1231", "12 31", "12.31", "1,2,3", "rouge"),
                    Typing.GOODBYES)
            .flatMap(List::stream)
            .filter(line -> !MALFORMED.contains(line))
            .toList();

    /** For five pegs of four colours. */
    static final List<String> EVERY_WRONG_LINE =
            Stream.of(TOO_LARGE, MALFORMED, LOOKALIKES).flatMap(List::stream).toList();

    /** The length and the colours each change alone, and together. */
    @Check(question = "getCombinaison", points = 1)
    @Test
    void readsOneLineAtEachCall(Random random, MastermindTexte student, Trial trial) {
        var typing = new Typing(trial, "");
        for (int[] guess : Pegs.rows("31221 02113 02113 33333 31221")) {
            typing.expect(List.of(), guess, read(5, 4, student));
        }
        typing.expect(List.of(), Pegs.of("95060"), read(5, 10, student));
        typing.expect(List.of(), Pegs.of("0000"), read(4, 5, student));
        typing.expect(List.of(), Pegs.of("00"), read(2, 2, student));
        typing.expect(List.of(), Pegs.of("01101001"), read(8, 2, student));
        for (int colours = 2; colours <= 10; colours++) {
            int length = Math.max(2, colours - 2);
            typing.expect(
                    List.of(),
                    Pegs.with(Pegs.random(length, colours, random), 0, colours - 1),
                    read(length, colours, student));
        }
    }

    /** Each in a fresh program, so that one which cannot read twice still earns this. */
    @Check(question = "getCombinaison", points = 1)
    @Test
    void refusesADigitThatIsTooLarge(MastermindTexte student, Trial trial) {
        for (String line : TOO_LARGE) {
            trial.restart(0);
            new Typing(trial, "").expect(List.of(line), Pegs.of("30201"), read(5, 4, student));
        }
        trial.restart(0);
        var typing = new Typing(trial, "");
        typing.expect(List.of("12345679"), Pegs.of("87654321"), read(8, 9, student));
        trial.thrownBy(() -> {
            typing.expect(List.of("87654321"), Pegs.of("10101010"), read(8, 2, student));
            typing.expect(List.of("12"), Pegs.of("10"), read(2, 2, student));
        });
    }

    @Check(question = "getCombinaison", points = 1)
    @Test
    void refusesAnyOtherLine(MastermindTexte student, Trial trial) {
        var typing = new Typing(trial, "");
        for (String line : MALFORMED) {
            typing.expect(List.of(line), Pegs.of("30201"), read(5, 4, student));
        }
        typing.expect(LOOKALIKES, Pegs.of("00330"), read(5, 4, student));
        typing.expect(List.of("12312", "1:2", "1/2", "1a2"), Pegs.of("909"), read(3, 10, student));
        typing.expect(List.of("12312", "1234567", "123456789", "1234567a"), Pegs.of("90909090"), read(8, 10, student));
    }

    static Supplier<int[]> read(int length, int colours, MastermindTexte student) {
        return () -> {
            int[] pegs = Pegs.filled(length, 1);
            student.getCombinaison(pegs, colours);
            return pegs;
        };
    }
}
