package checks.moutons;

import grader.api.Trial;
import grader.kit.Fairness;
import grader.kit.Grids;
import java.util.Arrays;
import java.util.HashSet;
import java.util.Set;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * Has the student play turns, and rejects one that no reading of the rules allows.
 *
 * @param otherwise the message for such a turn
 */
record Turns(String otherwise, Moutons student, Trial trial) {
    static int[][] after(int[][] before, Moutons student) {
        int[][] field = Grids.copy(before);
        student.evolue(field, field.length);
        return field;
    }

    int[][] play(int[][] before) {
        trial.given(() -> Fields.draw(before));
        return judged(before, after(before, student));
    }

    /**
     * The same few fields come back all the time, and are judged only once. A lone sheep has no more to show once it has
     * given as many fields as it has ways to go.
     */
    void replay(int[][] before, int times) {
        int[] sheep = Fields.cellsOfSheep(before);
        int outcomes = sheep.length == 1 ? Fields.sides(sheep[0], before.length).length : Integer.MAX_VALUE;
        var allowed = new HashSet<Cells>();
        for (int i = 0; i < times && allowed.size() < outcomes; i++) {
            play(before, allowed);
        }
    }

    /** Plays until a rare event has been judged twice, or that many times. */
    void replayUntil(int[][] before, int times, Predicate<int[][]> event) {
        var allowed = new HashSet<Cells>();
        for (int i = 0, seen = 0; i < times && seen < 2; i++) {
            seen += event.test(play(before, allowed)) ? 1 : 0;
        }
    }

    /** Plays until something happens that comes at least once in {@code oneIn} turns, under every reading. */
    void await(int[][] before, int oneIn, Predicate<int[][]> outcome, String ifNever) {
        if (!Fairness.ever(oneIn, () -> outcome.test(play(before)))) {
            throw trial.wrong(ifNever);
        }
    }

    private int[][] play(int[][] before, Set<Cells> allowed) {
        trial.given(() -> Fields.draw(before));
        int[][] after = after(before, student);
        return allowed.add(new Cells(after)) ? judged(before, after) : after;
    }

    private int[][] judged(int[][] before, int[][] after) {
        if (!Turn.isAllowed(before, after)) {
            throw trial.wrong(otherwise).showing(Fields.draw(after)).hint(new WrongTurn(before, after).hint());
        }
        return after;
    }

    private record Cells(int[][] field) {
        @Override
        public boolean equals(@Nullable Object other) {
            return other instanceof Cells cells && Arrays.deepEquals(field, cells.field);
        }

        @Override
        public int hashCode() {
            return Arrays.deepHashCode(field);
        }
    }
}
