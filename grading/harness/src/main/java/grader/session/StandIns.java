package grader.session;

import static java.util.stream.Collectors.joining;

import grader.rubric.Declaration;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * The student's methods that are replaced for one check.
 *
 * @param alsoOwn those whose own code still runs first, so that what it prints and calls stays in the program, and the
 *     stand-in only puts its result right
 */
record StandIns(Set<Declaration> methods, Set<Declaration> alsoOwn) {
    static final StandIns NONE = new StandIns(Set.of(), Set.of());

    /** What the own code of replaced methods did in one invocation. */
    static final class Effects {
        /** The method whose own code is running; it stays set if the program was stopped there. */
        @Nullable
        Declaration running;

        /** The last method whose own code called one that the test watches. */
        @Nullable
        Declaration calledAWatcher;
    }

    StandIns withoutOwnCode() {
        return new StandIns(methods, Set.of());
    }

    /** Sorted, so that it is the same in every JVM. */
    String key() {
        return methods.isEmpty()
                ? ""
                : methods.stream()
                        .map(method -> method.name() + (alsoOwn.contains(method) ? "+" : ""))
                        .sorted()
                        .collect(joining(",", "[", "]"));
    }
}
