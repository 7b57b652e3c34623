package checks.texte;

import static org.assertj.core.api.Assertions.assertThat;

import checks.pegs.Draws;
import checks.pegs.Pegs;
import checks.pegs.Typing;
import grader.api.Check;
import grader.api.Trial;
import grader.text.Ansi;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Showing, drawing, reading and comparing combinations, at every difficulty. */
class CombinationChecks {
    @Check(question = "afficheCombinaison", points = 1)
    @Test
    void showsTheDigitsInOrder(MastermindTexte student, Trial trial) {
        for (String digits : List.of("31221", "12", "02113", "00", "98765432", "1020", "12")) {
            student.afficheCombinaison(Pegs.of(digits));
            if (!digitsByLine(trial).contains(digits)) {
                throw trial.wrong("shown.wrong")
                        .comparing(digits, trial.terminal().printed());
            }
        }
    }

    @Check(question = "genereCombinaison", points = 1)
    @Test
    void drawsEveryColourEvenly(MastermindTexte student, Trial trial) {
        draws(5, 4, student, trial).areEvenAtEachPlace();
        IntStream.rangeClosed(2, 7)
                .forEach(length -> draws(length, 2, student, trial).bringEveryColourToEachPlace());
        draws(8, 2, student, trial).areEvenAtEachPlace();
        IntStream.of(3, 5, 6, 7, 8, 9, 10)
                .forEach(colours -> draws(8, colours, student, trial).areEvenOverall());
    }

    @Check(question = "genereCombinaison", points = 0.5)
    @Test
    void drawsPegsIndependently(MastermindTexte student, Trial trial) {
        draws(3, 4, student, trial).areIndependent();
        draws(8, 2, student, trial).areIndependent();
    }

    @Check(question = "genereCombinaison", points = 0.5)
    @Test
    void drawsOtherCombinationsEachRun(MastermindTexte student, Trial trial) {
        draws(5, 4, student, trial).differBetweenRuns();
    }

    @Check(question = "getCombinaison", points = 1)
    @Test
    void readsOneLineAtEachCall(Random random, MastermindTexte student, Trial trial) {
        var typing = new Typing(trial, "");
        typing.expect(List.of(), Pegs.of("31221"), read(5, 4, student));
        typing.expect(List.of(), Pegs.of("02113"), read(5, 4, student));
        typing.expect(List.of(), Pegs.of("00"), read(2, 2, student));
        for (int colours = 2; colours <= 10; colours++) {
            int length = Math.max(2, colours - 2);
            typing.expect(
                    List.of(),
                    Pegs.with(Pegs.random(length, colours, random), 0, colours - 1),
                    read(length, colours, student));
        }
    }

    @Check(question = "getCombinaison", points = 1)
    @Test
    void refusesADigitThatIsTooLarge(MastermindTexte student, Trial trial) {
        for (String line : List.of("12314", "41231", "14231", "12431", "12341", "12931")) {
            trial.restart(0);
            new Typing(trial, "").expect(List.of(line), Pegs.of("30201"), read(5, 4, student));
        }
        trial.restart(0);
        new Typing(trial, "").expect(List.of("12"), Pegs.of("10"), read(2, 2, student));
        trial.restart(0);
        new Typing(trial, "").expect(List.of("12345679"), Pegs.of("87654321"), read(8, 9, student));
    }

    @Check(question = "getCombinaison", points = 1)
    @Test
    void refusesAnyOtherLine(MastermindTexte student, Trial trial) {
        var typing = new Typing(trial, "");
        List<String> lines = List.of(
                "1231",
                "123123",
                "1",
                "rouge",
                "1231a",
                "a1231",
                "-1231",
                "12.31",
                "12 31",
                "1 2 3 1 2",
                "12312 1",
                "12312a");
        for (String line : lines) {
            typing.expect(List.of(line), Pegs.of("30201"), read(5, 4, student));
        }
        typing.expect(lines, Pegs.of("00330"), read(5, 4, student));
        typing.expect(List.of("12312", "1:2", "1/2", "1a2"), Pegs.of("909"), read(3, 10, student));
    }

    @Check(question = "bienPlaces", points = 1)
    @ParameterizedTest
    @MethodSource("everyKindOfPair")
    void countsExactPegs(List<Pair> pairs, MastermindTexte student) {
        pairs.forEach(pair -> assertThat(student.bienPlaces(pair.guess(), pair.secret()))
                .isEqualTo(pair.marks().black()));
    }

    @Check(question = "malPlaces", points = 1.5)
    @ParameterizedTest
    @MethodSource("pairsWithoutRepeats")
    void pairsDistinctColours(List<Pair> pairs, MastermindTexte student) {
        expectMisplaced(pairs, student);
    }

    @Check(question = "malPlaces", points = 1.5)
    @ParameterizedTest
    @MethodSource("pairsOfFourColours")
    void pairsEachPegOnce(List<Pair> pairs, MastermindTexte student) {
        expectMisplaced(pairs, student);
    }

    @Check(question = "malPlaces", points = 1)
    @ParameterizedTest
    @MethodSource("everyKindOfPair")
    void pairsAtAnyDifficulty(List<Pair> pairs, MastermindTexte student) {
        expectMisplaced(pairs, student);
    }

    static Stream<Named<List<Pair>>> pairsWithoutRepeats() {
        return Pair.family(Pair.all(3, 4)
                .filter(pair -> Arrays.equals(pair.secret(), Pegs.of("012")) && !Pegs.repeats(pair.guess())));
    }

    static Stream<Named<List<Pair>>> pairsOfFourColours(Random random) {
        return Pair.family(Stream.of(
                        Pair.all(2, 2), Pair.all(3, 2), Pair.FROM_THE_HANDOUT.stream(), Pair.random(5, 4, 150, random))
                .flatMap(pairs -> pairs));
    }

    static Stream<Named<List<Pair>>> everyKindOfPair(Random random) {
        Stream<Pair> fixed = Stream.of(
                Pair.of("90", "09"),
                Pair.of("45678901", "45678901"),
                Pair.of("23456789", "92345678"),
                Pair.of("99990000", "00009999"),
                Pair.of("01234567", "76543210"),
                Pair.of("77777777", "77777770"));
        Stream<Pair> drawn = IntStream.rangeClosed(2, 8)
                .boxed()
                .flatMap(
                        length -> Stream.concat(Pair.random(length, 3, 8, random), Pair.random(length, 10, 8, random)));
        return Pair.family(Stream.of(Pair.all(2, 2), fixed, drawn).flatMap(pairs -> pairs));
    }

    static List<String> digitsByLine(Trial trial) {
        return Ansi.remove(trial.terminal().printed())
                .lines()
                .map(line -> Pegs.join(
                        line.codePoints()
                                .map(shown -> Character.digit(shown, 10))
                                .filter(digit -> digit >= 0)
                                .toArray(),
                        ""))
                .toList();
    }

    static Draws draws(int length, int colours, MastermindTexte student, Trial trial) {
        return new Draws(trial, length, colours, pegs -> student.genereCombinaison(pegs, colours));
    }

    static Supplier<int[]> read(int length, int colours, MastermindTexte student) {
        return () -> {
            int[] pegs = Pegs.filled(length, 1);
            student.getCombinaison(pegs, colours);
            return pegs;
        };
    }

    private static void expectMisplaced(List<Pair> pairs, MastermindTexte student) {
        pairs.forEach(pair -> assertThat(student.malPlaces(pair.guess(), pair.secret()))
                .isEqualTo(pair.marks().white()));
    }
}
