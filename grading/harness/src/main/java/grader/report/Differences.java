package grader.report;

import grader.report.Picture.Cell;
import grader.report.Picture.Row;
import grader.results.Failure;
import grader.results.Outcome;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/** Marks where an expected and an actual picture differ: the wrong cells of a grid, the wrong part of a text. */
final class Differences {
    /** A text that starts with so many right characters is worth marking, however wrong the rest is. */
    private static final int TELLING_START = 8;

    /** A word, a number or a sign, from one column to before another. */
    private record Token(int from, int to) {}

    private Differences() {}

    /** Only in a wrong answer is every difference a fault: a declaration may name its parameters as it likes. */
    static void mark(Failure failure, Picture expected, Picture actual) {
        if (failure.outcome() == Outcome.WRONG_ANSWER) {
            mark(expected, actual);
        }
    }

    /** Marks nothing in two pictures that have little in common, such as a description and an output. */
    static void mark(Picture expected, Picture actual) {
        List<Row> wanted = expected.rows();
        List<Row> got = actual.rows();
        if (wanted.isEmpty() || got.isEmpty()) {
            return;
        }
        List<List<Cell>> wantedCells = wanted.stream().map(Row::cells).toList();
        List<List<Cell>> gotCells = got.stream().map(Row::cells).toList();
        // Rows are matched from both ends, so that a missing one does not make all that follow wrong.
        int start = commonStart(wantedCells, gotCells);
        int end = commonEnd(wantedCells, gotCells, start);
        for (int i = start; i < Math.max(wanted.size(), got.size()) - end; i++) {
            if (i < Math.min(wanted.size(), got.size()) - end) {
                mark(wanted.get(i), got.get(i), wanted.size() > 1);
            } else {
                Row extra = (wanted.size() > got.size() ? wanted : got).get(i);
                extra.marks().set(0, extra.cells().size());
            }
        }
        if (!isMostlyRight(expected) && !isMostlyRight(actual)) {
            wanted.forEach(row -> row.marks().clear());
            got.forEach(row -> row.marks().clear());
        }
    }

    private static void mark(Row one, Row other, boolean inGrid) {
        List<Token> ones = tokens(one);
        List<Token> others = tokens(other);
        if (inGrid && one.cells().size() == other.cells().size() && ones.equals(others)) {
            IntStream.range(0, one.cells().size())
                    .filter(at -> !one.cells().get(at).equals(other.cells().get(at)))
                    .forEach(at -> {
                        one.marks().set(at);
                        other.marks().set(at);
                    });
            return;
        }
        for (int i = 0; ones.size() == others.size() && i < ones.size(); i++) {
            markBetween(one, ones.get(i), other, others.get(i));
        }
        if (one.marks().isEmpty() && other.marks().isEmpty()) {
            markBetween(
                    one,
                    new Token(0, one.cells().size()),
                    other,
                    new Token(0, other.cells().size()));
        }
    }

    /** From the first difference to the last; a short word or number that differs is marked whole. */
    private static void markBetween(Row one, Token part, Row other, Token otherPart) {
        List<Cell> cells = one.cells().subList(part.from(), part.to());
        List<Cell> others = other.cells().subList(otherPart.from(), otherPart.to());
        if (!cells.equals(others)) {
            boolean whole = Math.max(cells.size(), others.size()) <= 4;
            int start = whole ? 0 : commonStart(cells, others);
            int end = whole ? 0 : commonEnd(cells, others, start);
            one.marks().set(part.from() + start, part.to() - end);
            other.marks().set(otherPart.from() + start, otherPart.to() - end);
        }
    }

    private static List<Token> tokens(Row row) {
        var tokens = new ArrayList<Token>();
        List<Cell> cells = row.cells();
        for (int from = 0, to = 1; from < cells.size(); from = to++) {
            boolean word = isInWord(cells.get(from)) || cells.get(from).character() == '-';
            while (word && to < cells.size() && isInWord(cells.get(to))) {
                to++;
            }
            if (cells.get(from).character() != ' ') {
                tokens.add(new Token(from, to));
            }
        }
        return tokens;
    }

    private static boolean isInWord(Cell cell) {
        return Character.isLetterOrDigit(cell.character());
    }

    private static boolean isMostlyRight(Picture picture) {
        int cells = picture.rows().stream().mapToInt(row -> row.cells().size()).sum();
        int marked = picture.rows().stream()
                .mapToInt(row -> row.marks().cardinality())
                .sum();
        return 2 * marked <= cells || picture.rows().getFirst().marks().nextSetBit(0) >= TELLING_START;
    }

    private static int commonStart(List<?> one, List<?> other) {
        int count = 0;
        while (count < Math.min(one.size(), other.size()) && one.get(count).equals(other.get(count))) {
            count++;
        }
        return count;
    }

    private static int commonEnd(List<?> one, List<?> other, int start) {
        return commonStart(
                one.subList(start, one.size()).reversed(),
                other.subList(start, other.size()).reversed());
    }
}
