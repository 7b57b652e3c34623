package checks.texte;

import checks.pegs.Miscount;
import checks.pegs.Pegs;
import grader.api.Check;
import grader.api.Trial;
import grader.kit.Answers;
import grader.kit.Refills;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Comparing a guess with the secret. */
class CountChecks {
    private static final List<Pair> WITHOUT_REPEATS = Pair.all(3, 4)
            .filter(pair -> Arrays.equals(pair.secret(), Pegs.of("012")) && !Pegs.repeats(pair.guess()))
            .toList();

    private static final List<Pair> WITH_REPEATS = Stream.of(
                    Pair.FROM_THE_HANDOUT.stream(), Pair.all(2, 2), Pair.all(3, 2))
            .flatMap(pairs -> pairs)
            .toList();

    /** The last ones have the same digits, or the same value as numbers, as the pair before. */
    private static final List<Pair> EXTREMES = Stream.concat(
                    Pair.all(2, 2),
                    Stream.of(
                            Pair.of("90", "09"),
                            Pair.of("45678901", "45678901"),
                            Pair.of("23456789", "92345678"),
                            Pair.of("99990000", "00009999"),
                            Pair.of("01234567", "76543210"),
                            Pair.of("77777777", "77777770"),
                            Pair.of("88888889", "98888888"),
                            Pair.of("89888888", "98888888"),
                            Pair.of("12", "20"),
                            Pair.of("012", "020"),
                            Pair.of("102", "020")))
            .toList();

    @Check(question = "bienPlaces", points = 1)
    @Test
    void countsExactPegs(Random random, MastermindTexte student, Trial trial) {
        ofEveryDifficulty(random)
                .forEach(pair -> Answers.expect(
                        trial, pair.marks().black(), () -> student.bienPlaces(pair.guess(), pair.secret())));
    }

    @Check(question = "malPlaces", points = 1.5)
    @Test
    void pairsDistinctColours(MastermindTexte student, Trial trial) {
        WITHOUT_REPEATS.forEach(pair -> expectMisplaced(pair, student, trial));
    }

    @Check(question = "malPlaces", points = 1.5)
    @Test
    void pairsEachPegOnce(Random random, MastermindTexte student, Trial trial) {
        Stream.concat(WITH_REPEATS.stream(), Pair.random(5, 4, 150, random))
                .forEach(pair -> expectMisplaced(pair, student, trial));
    }

    @Check(question = "malPlaces", points = 1)
    @Test
    void pairsAtAnyDifficulty(Random random, MastermindTexte student, Trial trial) {
        ofEveryDifficulty(random).forEach(pair -> expectMisplaced(pair, student, trial));
    }

    private static Stream<Pair> ofEveryDifficulty(Random random) {
        Stream<Pair> drawn = IntStream.of(2, 3, 8, 7, 6, 5, 4)
                .boxed()
                .flatMap(
                        length -> Stream.concat(Pair.random(length, 3, 8, random), Pair.random(length, 10, 8, random)));
        var secret = new Refills();
        var guess = new Refills();
        return Stream.concat(EXTREMES.stream(), drawn)
                .map(pair -> new Pair(secret.holding(pair.secret()), guess.holding(pair.guess())));
    }

    private static void expectMisplaced(Pair pair, MastermindTexte student, Trial trial) {
        int answer = student.malPlaces(pair.guess(), pair.secret());
        if (answer != pair.marks().white()) {
            String hint = Answers.hintIfRightAfresh(
                    trial,
                    () -> student.malPlaces(pair.guess(), pair.secret())
                            == pair.marks().white());
            if (hint == null) {
                hint = Miscount.hint(
                        pair.guess(), pair.secret(), answer, MastermindTexte.NBCASES, student::malPlaces, trial);
                // A report shows the last call.
                student.malPlaces(pair.guess(), pair.secret());
            }
            throw trial.wrong("answer.wrong")
                    .comparing(pair.marks().white(), answer)
                    .hint(hint);
        }
    }
}
