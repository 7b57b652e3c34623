package grader.session;

import grader.machine.Keyboard;
import grader.results.Failure;
import grader.results.Outcome;
import grader.rubric.Declaration;
import java.util.HashSet;
import java.util.List;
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

    /** That of a check which JUnit skipped, or which had no case. */
    static Ending skipped(String why) {
        Failure failure = Failure.of(Outcome.WRONG_ANSWER, why);
        return new Ending(new Findings.Verdict(failure, List.of(), null, true, 0), null, Traces.NONE);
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

    /** Whether it has failed in a way that no later invocation can undo. */
    boolean isFinal() {
        return !passed() && !verdict.skipped();
    }

    /** With one more invocation. The first failure stands, and one that is aborted counts for nothing if another runs. */
    Ending then(Ending later) {
        if (verdict.skipped() || later.verdict.skipped()) {
            return verdict.skipped() ? later : this;
        }
        if (passed() && later.passed()) {
            Ending harder = verdict.effort() > later.verdict.effort() ? this : later;
            return new Ending(harder.verdict, null, traces.plus(later.traces));
        }
        return passed() ? later : this;
    }
}
