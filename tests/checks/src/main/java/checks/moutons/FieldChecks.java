package checks.moutons;

import static checks.moutons.Moutons.HERBE;
import static checks.moutons.Moutons.MOUTON;
import static checks.moutons.Moutons.NB_MOUTONS;
import static checks.moutons.Moutons.VIDE;

import checks.pegs.Pegs;
import grader.api.Check;
import grader.api.Trial;
import grader.kit.Display;
import grader.kit.Fairness;
import grader.kit.Grids;
import grader.kit.Tally;
import java.util.List;
import java.util.Random;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Filling a field, showing it, and drawing a direction. */
class FieldChecks {
    @Check(question = "initChamp", points = 1.5)
    @Test
    void placesTwelveSheepOnGrass(Moutons student, Trial trial) {
        for (int size : new int[] {4, 4, 4, 4, 5, 5, 7, 10, 10, 11, 20}) {
            fill(new int[size][size], student, trial);
        }
    }

    @Check(question = "initChamp", points = 1)
    @Test
    void overwritesWhateverWasThere(Random random, Moutons student, Trial trial) {
        for (int size : new int[] {4, 10}) {
            fill(Fields.random(size, 3, random, HERBE, VIDE), student, trial);
            for (int old : new int[] {VIDE, HERBE, MOUTON}) {
                fill(Grids.filled(size, size, old), student, trial);
            }
        }
    }

    /** Each cell is weighed on a small field; on the others, where that takes too long, each row and column. */
    @Check(question = "initChamp", points = 1)
    @ParameterizedTest
    @ValueSource(ints = {6, 10, 20})
    void spreadsSheepEvenly(int size, Moutons student, Trial trial) {
        var fairness = new Fairness(trial);
        Supplier<String> anyCell = () -> trial.text("sheep.cell", size);
        Tally cells = size == 6
                ? fairness.even(size * size, anyCell)
                : fairness.complete(size == 10 ? size * size : 1, anyCell);
        cells.naming(cell -> "(" + cell / size + ", " + cell % size + ")");
        Tally rows = line(fairness, size, () -> trial.text("sheep.row", size));
        Tally columns = line(fairness, size, () -> trial.text("sheep.column", size));
        fairness.sample(() -> {
            int[][] field = fill(new int[size][size], student, trial);
            for (int i = 0; i < size; i++) {
                for (int j = 0; j < size; j++) {
                    if (field[i][j] == MOUTON) {
                        cells.count(size == 20 ? 0 : i * size + j);
                        rows.count(i);
                        columns.count(j);
                    }
                }
            }
            trial.given(() -> "");
        });
    }

    @Check(question = "initChamp", points = 0.5)
    @Test
    void placesThemElsewhereEachRun(Moutons student, Trial trial) {
        new Fairness(trial).differsBetweenRuns(() -> {
            // Whether a faulty field looks right is a matter of luck, which the other checks rule out.
            var field = new int[10][10];
            student.initChamp(field, field.length);
            return Fields.draw(field);
        });
    }

    @Check(question = "afficherChamp", points = 1)
    @Test
    void tellsSheepGrassAndBareGroundApart(Moutons student, Trial trial) {
        for (String field : List.of("HH HH", ".. ..", "MH. H.M .MH")) {
            display(student, trial).showsEveryCell(Fields.of(field), MOUTON, HERBE, VIDE);
        }
    }

    @Check(question = "afficherChamp", points = 0.5)
    @Test
    void showsTheWholeOfALargeField(Moutons student, Trial trial) {

        display(student, trial).showsEachRowAndColumn(Grids.filled(20, 20, HERBE), MOUTON);
    }

    @Check(question = "afficherChamp", points = 0.5)
    @Test
    void givesEachRowItsLine(Moutons student, Trial trial) {
        display(student, trial).givesEachRowItsLines(Grids.of(5, 5, (i, j) -> (i + j) % 2 == 0 ? MOUTON : HERBE));
    }

    @Check(question = "bouge", points = 1.5)
    @Test
    void drawsTheFourDirectionsEvenly(Moutons student, Trial trial) {
        var fairness = new Fairness(trial);
        Tally directions = fairness.even(4, () -> trial.text("direction"))
                .naming(Fields.DIRECTIONS::get)
                .ofOneDraw();
        fairness.sample(() -> directions.count(fairness.below(4, student.bouge())));
    }

    @Check(question = "bouge", points = 0.5)
    @Test
    void drawsOtherDirectionsEachRun(Moutons student, Trial trial) {
        var fairness = new Fairness(trial);
        fairness.differsBetweenRuns(() -> Pegs.draw(IntStream.generate(() -> fairness.below(4, student.bouge()))
                .limit(30)
                .toArray()));
    }

    private static Tally line(Fairness fairness, int size, Supplier<String> subject) {
        return (size == 10 ? fairness.even(size, subject) : fairness.complete(size, subject)).ofOneDraw();
    }

    private static int[][] fill(int[][] before, Moutons student, Trial trial) {
        int size = before.length;
        int[][] field = Grids.copy(before);
        trial.given(() -> Fields.draw(before));
        student.initChamp(field, size);
        int sheep = Fields.sheep(field);
        if (sheep != NB_MOUTONS) {
            throw trial.wrong("field.sheep", sheep).showing(Fields.draw(field));
        }
        if (Grids.count(field, HERBE) != size * size - NB_MOUTONS) {
            throw trial.wrong("field.grass").showing(Fields.draw(field));
        }
        return field;
    }

    private static Display display(Moutons student, Trial trial) {
        return new Display(trial, Fields::draw, field -> student.afficherChamp(field, field.length));
    }
}
