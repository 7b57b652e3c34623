package checks.moutons;

import grader.api.Trial;
import grader.kit.Grids;
import java.util.Arrays;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Watches the calls of one tournament. */
final class Tournament {
    private final int[][] start;
    private final boolean mustShow;
    private final Trial trial;
    private int idleTurns;
    private boolean mustStopAtNone;
    private int[][] current;
    private int turns;
    private boolean displayCalled;
    private int[][] lastShown = {};

    Tournament(int[][] start, boolean mustShow, Trial trial) {
        this.start = start;
        this.mustShow = mustShow;
        this.trial = trial;
        current = start;
    }

    /** Makes it last: its first turns are each played from the start, where no sheep may be able to die. */
    Tournament idling(int count) {
        idleTurns = count;
        return this;
    }

    /** Otherwise a tournament that goes on with no sheep is given one: whether the last two die together is luck. */
    Tournament stoppingAtNone() {
        mustStopAtNone = true;
        return this;
    }

    void play(Moutons student) {
        int[][] field = Grids.copy(start);
        trial.given(() -> Fields.draw(start)
                + (turns == 0 ? "" : "\n" + trial.text("afterTurn", turns) + "\n" + Fields.draw(current)));
        trial.watch(Moutons.class, "evolue", (arguments, proceed) -> {
            boolean extinct = Fields.sheep(current) == 0 && !mustStopAtNone;
            int[][] played = (int[][]) arguments[0];
            if (extinct) {
                played[0][0] = Moutons.MOUTON;
            } else {
                beforeTurn(arguments);
                playTurn(played, proceed);
            }
            current = Grids.copy(played);
            turns++;
            return null;
        });
        if (mustShow) {
            trial.watch(Moutons.class, "afficherChamp", (arguments, proceed) -> {
                displayCalled = true;
                if (arguments[1].equals(start.length)) {
                    lastShown = Grids.copy((int[][]) arguments[0]);
                }
                return proceed.get();
            });
        }
        student.tournoi(field, field.length);
        if (Fields.sheep(current) > 1) {
            throw trial.wrong("tournament.early", Fields.sheep(current)).hint(whyEarly());
        }
        if (!Arrays.deepEquals(field, current)) {
            throw trial.wrong("tournament.otherField")
                    .comparing(Fields.draw(current), Fields.draw(field))
                    .hint(Arrays.deepEquals(field, start) ? "argument-untouched" : null);
        }
        if (isUnshown()) {
            throw trial.wrong("tournament.lastUnshown").hint(whyUnshown());
        }
    }

    private void beforeTurn(Object[] arguments) {
        if (Fields.sheep(current) < 2) {
            throw trial.wrong("tournament.late", Fields.sheep(current))
                    .hint(turns == 0 ? "plays-before-counting" : null);
        }
        if (!Arrays.deepEquals((int[][]) arguments[0], current) || !arguments[1].equals(start.length)) {
            throw trial.wrong("tournament.otherField");
        }
        if (isUnshown()) {
            throw trial.wrong("tournament.unshown", turns).hint(whyUnshown());
        }
    }

    /** The student's own turn always runs, as the loop may read what it leaves in a field. */
    private void playTurn(int[][] field, Supplier<?> turn) {
        lastShown = new int[0][];
        displayCalled = false;
        boolean idle = turns < idleTurns;
        if (idle) {
            rewind(field);
        }
        turn.get();
        if (idle && Fields.sheep(field) < 2) {
            rewind(field);
        }
    }

    private void rewind(int[][] field) {
        for (int i = 0; i < start.length; i++) {
            System.arraycopy(start[i], 0, field[i], 0, start.length);
        }
    }

    /** Two turns were played with the very sheep that it then stops at. */
    private @Nullable String whyEarly() {
        return turns > 1 && Fields.sheep(current) == Fields.sheep(start) ? "stops-for-another-reason" : null;
    }

    private @Nullable String whyUnshown() {
        return displayCalled ? null : "display-skipped";
    }

    private boolean isUnshown() {
        return mustShow && turns > 0 && !Arrays.deepEquals(lastShown, current);
    }
}
