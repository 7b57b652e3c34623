package grader.machine;

import static java.util.Objects.requireNonNull;

import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/** JaCoCo's probes for the classes of one submission, shared by all its runs. */
public final class Probes {
    private final Map<Long, boolean[]> byClassId = new ConcurrentHashMap<>();
    private final @Nullable Switchboard switchboard;

    public Probes() {
        switchboard = null;
    }

    /** For a program that holds variants, which tells its lines to the switchboard instead. */
    public Probes(Switchboard switchboard) {
        this.switchboard = switchboard;
    }

    public boolean areForVariants() {
        return switchboard != null;
    }

    Switchboard switchboard() {
        return requireNonNull(switchboard);
    }

    boolean[] of(long classId, int count) {
        return byClassId.computeIfAbsent(classId, id -> new boolean[count]);
    }

    public Optional<boolean[]> recorded(long classId) {
        return Optional.ofNullable(byClassId.get(classId));
    }
}
