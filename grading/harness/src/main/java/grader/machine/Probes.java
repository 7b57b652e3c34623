package grader.machine;

import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;

/** JaCoCo's probes for the classes of one submission, shared by all its runs. */
public final class Probes {
    private final Map<Long, boolean[]> byClassId = new ConcurrentHashMap<>();

    boolean[] of(long classId, int count) {
        return byClassId.computeIfAbsent(classId, id -> new boolean[count]);
    }

    public Optional<boolean[]> recorded(long classId) {
        return Optional.ofNullable(byClassId.get(classId));
    }
}
