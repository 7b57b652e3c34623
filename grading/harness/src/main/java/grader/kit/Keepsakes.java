package grader.kit;

import grader.api.Trial;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Set;

/**
 * The tables that a method filled or returned in earlier calls, which are the caller's for good: a later call neither
 * changes them nor hands out their rows again.
 *
 * <pre>{@code
 * var results = new Keepsakes(trial);
 * grids.forEach(grid -> results.add(student.transposed(grid)));
 * }</pre>
 */
public final class Keepsakes {
    private final Trial trial;
    private final Set<int[]> rows = Collections.newSetFromMap(new IdentityHashMap<>());
    private final List<Kept> kept = new ArrayList<>();

    private record Kept(int[][] table, int[][] asItWas) {}

    public Keepsakes(Trial trial) {
        this.trial = trial;
    }

    public void add(int[][] table) {
        if (Arrays.stream(table).anyMatch(rows::contains)) {
            throw trial.wrong("kept.shared").hint("array-reused");
        }
        for (Kept earlier : kept) {
            if (!Arrays.deepEquals(earlier.table, earlier.asItWas)) {
                throw trial.wrong("kept.changed").hint("array-reused");
            }
        }
        Collections.addAll(rows, table);
        kept.add(new Kept(table, Grids.copy(table)));
    }
}
