package checks.moutons;

import grader.api.Trial;
import grader.kit.Fairness;
import grader.kit.Grids;
import grader.kit.Tally;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.IntBinaryOperator;
import java.util.function.Supplier;

/** Where the sheep must fall, when one field is filled again and again. */
final class Scatter {
    /** The rows, or the columns, of a band along an edge. */
    private static final int BAND = 4;

    private final int[][] before;
    private final int size;
    private final Trial trial;
    private final Fairness fairness;
    private final List<Count> counts = new ArrayList<>();

    /** @param valueAt what a sheep in that row and column counts for, or -1 for nothing */
    private record Count(Tally tally, IntBinaryOperator valueAt) {}

    Scatter(int[][] before, Trial trial) {
        this.before = before;
        this.trial = trial;
        size = before.length;
        fairness = new Fairness(trial);
    }

    Scatter onEveryLine() {
        return byLine(fairness::complete);
    }

    Scatter evenlyOnLines() {
        return byLine(fairness::even);
    }

    Scatter onEveryCell() {
        return byCell(fairness::complete);
    }

    Scatter evenlyOnCells() {
        return byCell(fairness::even);
    }

    Scatter evenlyOnBothSides() {
        counts.add(new Count(bands("sheep.row"), (i, _) -> band(i)));
        counts.add(new Count(bands("sheep.column"), (_, j) -> band(j)));
        return this;
    }

    /** The number of sheep in a field that held some is another check's business. */
    void verify(Moutons student) {
        boolean isNew = before[0][0] == 0;
        for (Count count : counts) {
            count.tally.hinting(isNew ? "cells-out-of-reach" : "draw-depends-on-the-array", "cells-favoured");
        }
        trial.given(() -> isNew ? "" : Fields.draw(before));
        fairness.sample(() -> {
            int[][] field = Grids.copy(before);
            student.initChamp(field, size);
            int sheep = 0;
            for (int i = 0; i < size; i++) {
                sheep += count(i, field[i]);
            }
            if (sheep == 0 || (isNew && sheep != Moutons.NB_MOUTONS)) {
                throw trial.wrong("field.sheep", sheep).showing(Fields.draw(field));
            }
        });
    }

    private int count(int i, int[] row) {
        int sheep = 0;
        for (int j = 0; j < size; j++) {
            if (row[j] == Moutons.MOUTON) {
                sheep++;
                for (Count count : counts) {
                    int value = count.valueAt.applyAsInt(i, j);
                    if (value >= 0) {
                        count.tally.count(value);
                    }
                }
            }
        }
        return sheep;
    }

    private Scatter byLine(BiFunction<Integer, Supplier<String>, Tally> tally) {
        counts.add(new Count(tally.apply(size, subject("sheep.row")), (i, _) -> i));
        counts.add(new Count(tally.apply(size, subject("sheep.column")), (_, j) -> j));
        return this;
    }

    private Scatter byCell(BiFunction<Integer, Supplier<String>, Tally> tally) {
        Tally cells = tally.apply(size * size, subject("sheep.cell"))
                .naming(cell -> "(" + cell / size + ", " + cell % size + ")");
        counts.add(new Count(cells, (i, j) -> i * size + j));
        return this;
    }

    private Tally bands(String key) {
        return fairness.even(2, subject(key))
                .naming(band -> band == 0 ? "0.." + (BAND - 1) : (size - BAND) + ".." + (size - 1));
    }

    private int band(int line) {
        return line < BAND ? 0 : line >= size - BAND ? 1 : -1;
    }

    private Supplier<String> subject(String key) {
        return () -> trial.text(key, size);
    }
}
