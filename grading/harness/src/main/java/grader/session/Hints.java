package grader.session;

import grader.api.Mistake;
import grader.compile.Steps;
import grader.machine.Keyboard;
import grader.machine.Stop;
import grader.results.Failure;
import grader.results.Note;
import grader.results.Outcome;
import grader.rubric.CheckSpec;
import java.lang.reflect.Method;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Looks for evidence of a known mistake behind a failure. */
final class Hints {
    private static final Set<Outcome> RAN = Set.of(
            Outcome.WRONG_ANSWER,
            Outcome.EXCEPTION,
            Outcome.OUT_OF_STEPS,
            Outcome.ENDLESS_RECURSION,
            Outcome.TOO_MUCH_OUTPUT,
            Outcome.OUT_OF_INPUT);

    private final Steps steps;
    private final Map<String, Boolean> shown = new HashMap<>();

    Hints(Steps steps) {
        this.steps = steps;
    }

    @Nullable
    Note find(CheckSpec check, Attempt.Setup setup, Attempt.Ending ending, Failure failure) {
        if (!RAN.contains(failure.outcome())) {
            return null;
        }
        var wording = new Wording(setup.exercise(), setup.language());
        return fromException(ending, failure)
                .map(wording::hint)
                .or(() -> ChangedConstant.find(setup, ending.reached())
                        .map(changed ->
                                wording.hint("constant-changed", changed.name(), changed.found(), changed.stated())))
                .or(() -> recognise(check, setup).map(wording::hint))
                .orElse(failure.hint());
    }

    private static Optional<String> fromException(Attempt.Ending ending, Failure failure) {
        String thrown =
                ending.stop() instanceof Stop stop && failure.outcome() == Outcome.EXCEPTION ? stop.detail() : "";
        Keyboard keyboard = ending.keyboard();
        if (keyboard.wasReadAfterClose() || (keyboard.isClosed() && thrown.endsWith(" closed"))) {
            return Optional.of("scanner-closed");
        }
        if (keyboard.wasConsoleAsked() && thrown.startsWith("NullPointerException")) {
            return Optional.of("no-console");
        }
        return ending.stop() instanceof Stop stop
                        && stop.isOwnThrow()
                        && thrown.startsWith("UnsupportedOperationException")
                ? Optional.of("throw-left-in")
                : Optional.empty();
    }

    private Optional<String> recognise(CheckSpec check, Attempt.Setup setup) {
        for (Method mistake : setup.exercise().question(check.question()).mistakes()) {
            String id = mistake.getAnnotation(Mistake.class).id();
            List<String> checks = List.of(mistake.getAnnotation(Mistake.class).checks());
            if ((checks.isEmpty() || checks.contains(check.id()))
                    && shown.computeIfAbsent(
                            check.questionKey() + "?" + id,
                            step -> steps.run(step, () -> new Attempt(setup).perform(mistake, null, List.of()))
                                    .filter(ending -> ending.stop() == null && Boolean.TRUE.equals(ending.result()))
                                    .isPresent())) {
                return Optional.of(id);
            }
        }
        return Optional.empty();
    }
}
