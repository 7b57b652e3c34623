package grader.session;

import grader.machine.Keyboard;
import grader.results.Failure;
import grader.results.Outcome;
import grader.rubric.Declaration;
import java.util.HashSet;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * How a check ended in one launch: by its first invocation that failed, if one did.
 *
 * @param end what stopped it, as plain data
 * @param traces what all its invocations that ran have left, or else the one that failed
 */
record Ending(Findings.Verdict verdict, @Nullable Error end, Traces traces) {

    /**
     * What an invocation did on its way.
     *
     * @param reached the methods that it went through, among those that the rubric declares
     * @param typed whether the test gave the program something to read
     * @param keyboard none if no program ran
     * @param effects what the student's own methods did under their stand-ins
     */
    record Traces(
            Set<Declaration> reached,
            boolean typed,
            @Nullable Keyboard keyboard,
            StandIns.Effects effects) {
        static final Traces NONE = new Traces(Set.of(), false, null, new StandIns.Effects());

        Traces plus(Traces later) {
            var all = new HashSet<>(reached);
            all.addAll(later.reached);
            return new Traces(all, typed || later.typed, later.keyboard, later.effects);
        }
    }

    /** That of a check which did not run. */
    static Ending settled(Failure failure) {
        return new Ending(Findings.Verdict.failed(failure), null, Traces.NONE);
    }

    @Nullable
    Failure failure() {
        return verdict.failure();
    }

    boolean passed() {
        return verdict.failure() == null;
    }

    boolean is(Outcome outcome) {
        Failure failure = verdict.failure();
        return failure != null && failure.outcome() == outcome;
    }
}
