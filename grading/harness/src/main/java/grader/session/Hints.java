package grader.session;

import grader.machine.Keyboard;
import grader.results.Failure;
import grader.results.Note;
import grader.results.Outcome;
import grader.rubric.CheckSpec;
import grader.rubric.MethodRef;
import grader.text.Language;
import java.io.IOException;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Looks for evidence of a known mistake behind a failure. */
final class Hints {
    static final Set<Outcome> RAN = Set.of(
            Outcome.WRONG_ANSWER,
            Outcome.EXCEPTION,
            Outcome.OUT_OF_STEPS,
            Outcome.ENDLESS_RECURSION,
            Outcome.TOO_MUCH_OUTPUT,
            Outcome.OUT_OF_INPUT);

    private final Session session;
    private final Map<String, Boolean> shown = new HashMap<>();

    Hints(Session session) {
        this.session = session;
    }

    /** The surest evidence comes first, and the author's advice for any failure of the test last. */
    @Nullable
    Note find(CheckSpec check, Judge.Conditions under, Ending ending, Failure failure) {
        if (!RAN.contains(failure.outcome())) {
            return null;
        }
        Language language = session.settings().language();
        return fromException(ending, session.exerciseOf(check).view() != null)
                .map(this::hint)
                .or(() -> ChangedConstant.find(check, under, ending.traces().reached())
                        .map(changed -> hint("constant-changed", changed.name(), changed.found(), changed.stated())))
                .or(() -> session.exerciseOf(check).question(check.question()).mistakes().stream()
                        .filter(mistake ->
                                mistake.checks().isEmpty() || mistake.checks().contains(check.id()))
                        .filter(mistake -> shown.computeIfAbsent(
                                check.questionKey() + '?' + mistake.method().name(),
                                step -> isShown(step, mistake.method(), check, under)))
                        .findFirst()
                        .map(mistake -> new Note(mistake.id(), mistake.hint().in(language))))
                .or(() -> Optional.ofNullable(failure.hint()))
                .or(() -> Optional.ofNullable(check.hint()).map(advice -> new Note(check.id(), advice.in(language))))
                .orElse(null);
    }

    private Note hint(String id, Object... arguments) {
        return new Note(id, session.messages().get("hint." + id, arguments));
    }

    private static Optional<String> fromException(Ending ending, boolean throughView) {
        Keyboard keyboard = ending.traces().keyboard();
        if (keyboard != null && keyboard.wasReadAfterClose()) {
            return Optional.of("scanner-closed");
        }
        if (keyboard == null || !(ending.end() instanceof Thrown thrown)) {
            return Optional.empty();
        }
        if (keyboard.isClosed()
                && !thrown.isOwnThrow()
                && (thrown.is(IllegalStateException.class) || thrown.is(IOException.class))) {
            return Optional.of("scanner-closed");
        }
        if (keyboard.wasConsoleAsked() && thrown.is(NullPointerException.class)) {
            return Optional.of("no-console");
        }
        return Optional.of("throw-left-in")
                .filter(_ -> throughView && thrown.isOwnThrow() && thrown.is(UnsupportedOperationException.class));
    }

    private boolean isShown(String step, MethodRef mistake, CheckSpec check, Judge.Conditions under) {
        long luck = Luck.mix(session.settings().seed(), step.hashCode());
        return session.watch()
                .run(step, () -> {
                    if (session.exerciseOf(check).view() != null) {
                        return new ViewAttempt(under.program(), check, under.standIns(), luck).shows(mistake);
                    }
                    try (var run = new DirectRun(under.program())) {
                        return new DirectAttempt(run, check, under.standIns(), luck, null).shows(mistake);
                    }
                })
                .orElse(false);
    }
}
