package checks.moutons;

import static org.junit.jupiter.api.Named.named;

import grader.api.Check;
import grader.api.Trial;
import grader.kit.Grids;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The whole tournament, watched turn by turn. */
class TournamentChecks {
    private static final String ALL_STARVE = "M... .... .... ...M";
    private static final String ONE_STARVES = "MH... HH... ..... ..... ....M";

    @Check(question = "tournoi", points = 0.25)
    @Test
    void playsForAsLongAsItTakes(Moutons student, Trial trial) {
        new Tournament(Fields.of("M.. HHH M.."), false, trial).idling(101).play(student);
    }

    @Check(question = "tournoi", points = 0.75)
    @ParameterizedTest
    @MethodSource("fields")
    void playsWhileTwoSheepAreLeft(int[][] field, Moutons student, Trial trial) {
        new Tournament(field, false, trial).play(student);
    }

    @Check(question = "tournoi", points = 1)
    @ParameterizedTest
    @ValueSource(strings = {ALL_STARVE, "MH HH", "HH HH"})
    void stopsWithOneSheepOrNone(String field, Moutons student, Trial trial) {
        new Tournament(Fields.of(field), false, trial).stoppingAtNone().play(student);
    }

    @Check(question = "tournoi", points = 1)
    @ParameterizedTest
    @ValueSource(strings = {ONE_STARVES, ALL_STARVE, "MHHHM HHHHH HHMHH HHHHH MHHHM"})
    void showsTheFieldAfterEachTurn(String field, Moutons student, Trial trial) {
        new Tournament(Fields.of(field), true, trial).play(student);
    }

    /** In the largest, the sheep that outlive the first turn are all beyond the tenth row. */
    static Stream<Named<int[][]>> fields(Random random) {
        int[][] large = Grids.of(
                12, 12, (i, j) -> i < 10 ? Moutons.VIDE : i == 11 && j % 5 == 1 ? Moutons.MOUTON : Moutons.HERBE);
        return Stream.of(
                named("5 x 5", Fields.of(ONE_STARVES)),
                named("7 x 7", Fields.random(7, Moutons.NB_MOUTONS, random, Moutons.HERBE)),
                named("12 x 12", large));
    }
}
