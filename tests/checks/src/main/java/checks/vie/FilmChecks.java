package checks.vie;

import grader.api.Check;
import grader.api.Trial;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;

/** The whole program, on a pipe. */
class FilmChecks {
    /** More turns than a byte holds. */
    static final int LONGEST = 130;

    /** The mode changes what becomes of this grid, and differs from the number of turns. */
    @Check(question = "main", points = 2)
    @Test
    void showsEachGenerationInOrder(JeuDeLaVie student, Trial trial) {
        Grid edge = Grid.of("#... #... #... ....");
        expect(new Film(edge, 2, false), student, trial);
        expect(new Film(edge, 3, true), student, trial);
    }

    @Check(question = "main", points = 1)
    @Test
    void readsRowsThenColumns(Random random, JeuDeLaVie student, Trial trial) {
        expect(new Film(Grid.of(".#.# ###. ...."), 1, false), student, trial);
        expect(new Film(Grid.random(30, 3, random), 1, true), student, trial);
        expect(new Film(Grid.random(3, 30, random), 1, false), student, trial);
    }

    /** A game that dies out, stands still or goes round in circles is shown to the end too. */
    @Check(question = "main", points = 1)
    @Test
    void playsExactlyTheTurnsAskedFor(JeuDeLaVie student, Trial trial) {
        expect(new Film(Grid.of("#.. .#. ..."), 0, true), student, trial);
        expect(new Film(Grid.of("## ##"), 12, false), student, trial);
        expect(new Film(Grid.of("... ### ..."), 12, false), student, trial);
        expect(new Film(Grid.of("#"), LONGEST, false), student, trial);
    }

    private static void expect(Film film, JeuDeLaVie student, Trial trial) {
        trial.restart(0);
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
