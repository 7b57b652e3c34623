package grader.machine;

import static java.util.Objects.requireNonNull;

import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Which of the rubric's methods were reached, and which are watched or replaced. Each is known by its index. */
public final class Calls {
    /** Runs in place of a student's method. */
    @FunctionalInterface
    public interface Diversion {
        @Nullable
        Object call(Object[] arguments);
    }

    private final boolean[] reached;
    private final @Nullable Diversion[] diversions;
    private int letThrough = -1;
    private List<Place> unsupported = List.of();

    Calls(int declarations) {
        reached = new boolean[declarations];
        diversions = new Diversion[declarations];
    }

    public void divert(int index, Diversion diversion) {
        diversions[index] = diversion;
    }

    /** The next entry of that method runs the student's own code. */
    public void letThrough(int index) {
        letThrough = index;
    }

    public void addReachedTo(BitSet indexes) {
        for (int index = 0; index < reached.length; index++) {
            if (reached[index]) {
                indexes.set(index);
            }
        }
    }

    /** Forgets what was reached and what was diverted. */
    public void reset() {
        unsupported = List.of();
        Arrays.fill(reached, false);
        Arrays.fill(diversions, null);
    }

    /** Where the program last made an {@code UnsupportedOperationException}, as skeletons do, whoever caught it. */
    public List<Place> unsupported() {
        return unsupported;
    }

    void noteUnsupported() {
        unsupported = Place.onStack();
    }

    boolean isDiverted(int index) {
        reached[index] = true;
        if (letThrough == index) {
            letThrough = -1;
            return false;
        }
        return diversions[index] != null;
    }

    @Nullable
    Object call(int index, Object[] arguments) {
        return requireNonNull(diversions[index]).call(arguments);
    }
}
