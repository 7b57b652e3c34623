package checks.vie;

import grader.api.Check;
import grader.api.Trial;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** The whole program, on a pipe. */
class FilmChecks {
    @Check(question = "main", points = 2)
    @ParameterizedTest
    @MethodSource("squares")
    void showsEachGenerationInOrder(Film film, JeuDeLaVie student, Trial trial) {
        expect(film, student, trial);
    }

    @Check(question = "main", points = 1)
    @ParameterizedTest
    @MethodSource("rectangles")
    void readsRowsThenColumns(Film film, JeuDeLaVie student, Trial trial) {
        expect(film, student, trial);
    }

    @Check(question = "main", points = 1)
    @ParameterizedTest
    @MethodSource("extremes")
    void playsExactlyTheTurnsAskedFor(Film film, JeuDeLaVie student, Trial trial) {
        expect(film, student, trial);
    }

    /** The mode changes what becomes of this grid, and differs from the number of turns. */
    static Stream<Film> squares() {
        Grid edge = Grid.of("#... #... #... ....");
        return Stream.of(new Film(edge, 2, false), new Film(edge, 3, true));
    }

    static Stream<Film> rectangles(Random random) {
        return Stream.of(
                new Film(Grid.of(".#.# ###. ...."), 1, false),
                new Film(Grid.random(30, 3, random), 1, true),
                new Film(Grid.random(3, 30, random), 0, false));
    }

    /** A game that dies out or stands still is shown to the end too. */
    static Stream<Film> extremes() {
        return Stream.of(new Film(Grid.of("#.. .#. ..."), 0, true), new Film(Grid.of("#"), 101, false));
    }

    private static void expect(Film film, JeuDeLaVie student, Trial trial) {
        trial.given(() -> trial.text("input") + "\n" + film.input());
        List<int[][]> shown = film.play(student, trial);
        List<Grid> expected = film.generations();
        for (int turn = 0; turn < Math.min(shown.size(), expected.size()); turn++) {
            if (!Arrays.deepEquals(shown.get(turn), expected.get(turn).cells())) {
                throw trial.wrong("film.wrong", turn + 1, turn)
                        .comparing(Grid.draw(expected.get(turn).cells()), Grid.draw(shown.get(turn)));
            }
        }
        if (shown.size() != expected.size()) {
            throw trial.wrong("film.count", film.turns()).comparing(expected.size(), shown.size());
        }
    }
}
