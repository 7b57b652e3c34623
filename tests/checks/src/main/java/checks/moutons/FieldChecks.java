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
import grader.kit.Keepsakes;
import grader.kit.Tally;
import java.util.Random;
import java.util.function.IntConsumer;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** Filling a field, showing it, and drawing a direction. */
class FieldChecks {
    @Check(question = "initChamp", points = 1.5)
    @Test
    void placesTwelveSheepOnGrass(Moutons student, Trial trial) {
        var fields = new Keepsakes(trial);
        for (int size : new int[] {4, 4, 4, 4, 5, 5, 7, 10, 10, 20, 11, 4}) {
            fields.add(fill(new int[size][size], student, trial));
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

    /** The larger the field, the more draws a cell needs: so cells, then rows and columns, then bands of them. */
    @Check(question = "initChamp", points = 1)
    @Test
    void spreadsSheepEvenly(Moutons student, Trial trial) {
        for (int size : new int[] {5, 10}) {
            new Scatter(new int[size][size], trial).onEveryLine().onEveryCell().verify(student);
        }
        new Scatter(new int[6][6], trial).evenlyOnCells().verify(student);
        new Scatter(new int[11][11], trial).evenlyOnLines().verify(student);
        new Scatter(new int[18][18], trial).onEveryLine().evenlyOnBothSides().verify(student);
        for (int size : new int[] {4, 7, 20}) {
            new Scatter(new int[size][size], trial).onEveryLine().verify(student);
        }
        new Scatter(Fields.of("MM..H M.... H.... ..... ....M"), trial)
                .onEveryCell()
                .verify(student);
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
        Display display = display(student, trial);
        display.showsEveryCell(Fields.of("MH. H.M .MH"), MOUTON, HERBE, VIDE);
        display.tellsApartEveryTable(2, 2, HERBE, MOUTON, VIDE);
        for (int around : new int[] {MOUTON, HERBE, VIDE}) {
            display.tellsApart(IntStream.of(MOUTON, HERBE, VIDE)
                    .mapToObj(centre -> Grids.with(Grids.filled(3, 3, around), 1, 1, centre))
                    .toList());
        }
    }

    @Check(question = "afficherChamp", points = 0.5)
    @Test
    void showsTheWholeOfALargeField(Moutons student, Trial trial) {
        Display display = display(student, trial);
        display.staysTheSame(Fields.of("MH. H.M .MH"), () -> {
            if (!display.provesEveryCellShown(20, 20, HERBE, MOUTON)) {
                display.showsEachRowAndColumn(Grids.filled(20, 20, HERBE), MOUTON);
            }
        });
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
        IntConsumer series = fairness.unrelatedToTheLast(4, () -> trial.text("direction"));
        fairness.sample(() -> {
            int direction = fairness.below(4, student.bouge());
            directions.count(direction);
            series.accept(direction);
        });
    }

    @Check(question = "bouge", points = 0.5)
    @Test
    void drawsOtherDirectionsEachRun(Moutons student, Trial trial) {
        var fairness = new Fairness(trial);
        fairness.differsBetweenRuns(() -> Pegs.draw(IntStream.generate(() -> fairness.below(4, student.bouge()))
                .limit(30)
                .toArray()));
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
