package checks.moutons;

import static checks.moutons.Moutons.EST;
import static checks.moutons.Moutons.HERBE;
import static checks.moutons.Moutons.MOUTON;
import static checks.moutons.Moutons.NORD;
import static checks.moutons.Moutons.OUEST;
import static checks.moutons.Moutons.SUD;
import static checks.moutons.Moutons.VIDE;
import static grader.kit.Answers.expect;

import grader.api.Check;
import grader.api.Trial;
import grader.kit.Grids;
import grader.kit.Refills;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** The methods that only look at a field. */
class HelperChecks {
    @Check(question = "compterMouton", points = 1)
    @Test
    void countsEverySheep(Random random, Moutons student, Trial trial) {
        var array = new Refills();
        for (int size : new int[] {2, 3, 10, 20, 11}) {
            for (int sheep : new int[] {0, 1, size, size * size}) {
                int[][] field = sheep == size * size
                        ? Grids.filled(size, size, MOUTON)
                        : Fields.random(size, sheep, random, HERBE, VIDE);
                trial.given(() -> Fields.draw(field));
                expect(trial, sheep, () -> student.compterMouton(array.holding(field), size));
            }
        }
    }

    @Check(question = "verifGrille", points = 1)
    @Test
    void guardsNorthAndSouth(Moutons student, Trial trial) {
        IntStream.of(2, 3, 10).forEach(size -> expectMoves(size, student, trial, NORD, SUD));
    }

    @Check(question = "verifGrille", points = 1)
    @Test
    void guardsEastAndWest(Moutons student, Trial trial) {
        IntStream.of(2, 3, 10).forEach(size -> expectMoves(size, student, trial, EST, OUEST));
    }

    @Check(question = "verifGrille", points = 1)
    @Test
    void guardsFieldsOfAnySize(Moutons student, Trial trial) {
        IntStream.of(4, 20, 11).forEach(size -> expectMoves(size, student, trial, NORD, SUD, EST, OUEST));
    }

    @Check(question = "herbeAutour", points = 1)
    @Test
    void seesGrassOnEachSide(Moutons student, Trial trial) {
        var array = new Refills();
        for (int sides = 0; sides < 3 * 3 * 3 * 3; sides++) {
            int[][] field = Fields.of(sides % 2 == 0 ? "... .M. ..." : "... ... ...");
            for (int direction = 0, rest = sides; direction < 4; direction++, rest /= 3) {
                int side = Fields.beside(4, direction, 3);
                field[side / 3][side % 3] = new int[] {VIDE, HERBE, MOUTON}[rest % 3];
            }
            expectGrass(array.holding(field), 4, student, trial);
        }
    }

    @Check(question = "herbeAutour", points = 1)
    @Test
    void ignoresDiagonalsAndTheCellItself(Moutons student, Trial trial) {
        for (int size : new int[] {3, 5}) {
            for (int grass = 0; grass < size * size; grass++) {
                expectGrass(oneGrass(size, grass), size * size / 2, student, trial);
            }
        }
        expectGrass(Fields.of("HH. HHH HHH"), 4, student, trial);
    }

    @Check(question = "herbeAutour", points = 1)
    @Test
    void stopsAtTheEdges(Random random, Moutons student, Trial trial) {
        for (int size : new int[] {2, 3, 4}) {
            for (int grass = 0; grass < size * size; grass++) {
                int[][] field = oneGrass(size, grass);
                IntStream.range(0, size * size).forEach(cell -> expectGrass(field, cell, student, trial));
            }
        }
        int last = 20 * 20 - 1;
        for (int grass : new int[] {last - 1, last - 20, 19}) {
            expectGrass(oneGrass(20, grass), last, student, trial);
        }
        int[][] sparse = Grids.random(12, 12, random, HERBE, VIDE, VIDE, VIDE, MOUTON);
        IntStream.range(9 * 12, 12 * 12).forEach(cell -> expectGrass(sparse, cell, student, trial));
        expectGrass(oneGrass(12, 10 * 12 + 9), 9 * 12 + 9, student, trial);
        expectGrass(oneGrass(12, 9 * 12 + 10), 9 * 12 + 9, student, trial);
        // Far cells whose numbers look like a neighbour's, and a small field after a large one.
        expectGrass(oneGrass(12, 11 * 12 + 1), 11, student, trial);
        expectGrass(oneGrass(12, 2 * 12 + 1), 11, student, trial);
        expectGrass(Grids.filled(4, 4, HERBE), 0, student, trial);
        expectGrass(Grids.filled(3, 3, VIDE), 8, student, trial);
    }

    static int[][] oneGrass(int size, int cell) {
        int[][] field = Grids.filled(size, size, VIDE);
        field[cell / size][cell % size] = HERBE;
        return field;
    }

    /** From the first two and the last two rows and columns, and the tenth, where the given field ends. */
    private static void expectMoves(int size, Moutons student, Trial trial, int... directions) {
        int[] lines = IntStream.of(0, 1, 9, size - 2, size - 1)
                .filter(line -> line < size)
                .distinct()
                .toArray();
        for (int i : lines) {
            for (int j : lines) {
                for (int direction : directions) {
                    trial.given(() -> Fields.draw(Grids.with(Grids.filled(size, size, VIDE), i, j, MOUTON), i, j) + "\n"
                            + trial.text("towards", Fields.DIRECTIONS.get(direction)));
                    expect(
                            trial,
                            Fields.beside(i * size + j, direction, size) >= 0,
                            () -> student.verifGrille(direction, i, j, size));
                }
            }
        }
    }

    private static void expectGrass(int[][] field, int cell, Moutons student, Trial trial) {
        int size = field.length;
        trial.given(() -> Fields.draw(field, cell / size, cell % size));
        expect(
                trial,
                Fields.hasGrassBeside(field, cell),
                () -> student.herbeAutour(field, cell / size, cell % size, size));
    }
}
