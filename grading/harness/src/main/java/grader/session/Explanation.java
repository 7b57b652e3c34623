package grader.session;

import static java.util.Objects.requireNonNull;

import grader.api.Rejection;
import grader.machine.Stop;
import grader.results.Failure;
import grader.results.Location;
import grader.results.Outcome;
import grader.text.Visible;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.opentest4j.AssertionFailedError;

/** Puts the end of a failed attempt into the words and pictures of a report. */
final class Explanation {
    private final Attempt.Setup setup;
    private final Wording wording;

    Explanation(Attempt.Setup setup) {
        this.setup = setup;
        wording = new Wording(setup.exercise(), setup.language());
    }

    Failure of(Error stop, @Nullable String input) {
        Failure failure;
        if (stop instanceof Stop named) {
            failure = stopped(named);
        } else if (stop instanceof Rejection rejection) {
            String hint = rejection.hint();
            failure = wrong(requireNonNull(rejection.getMessage()), rejection.expected(), rejection.actual())
                    .hinting(hint == null ? null : wording.hint(hint));
        } else if (stop instanceof AssertionFailedError compared && compared.isExpectedDefined()) {
            failure = wrong(
                    wording.get("wrongResult"),
                    compared.getExpected().getStringRepresentation(),
                    compared.getActual().getStringRepresentation());
        } else {
            failure = wrong(
                    wording.get("wrongResult"),
                    null,
                    String.valueOf(stop.getMessage()).strip());
        }
        boolean neverRan = List.of(Outcome.NOT_WRITTEN, Outcome.DOES_NOT_COMPILE, Outcome.WRONG_DECLARATION)
                .contains(failure.outcome());
        return neverRan ? failure : failure.on(Pictures.bounded(input));
    }

    private static Failure wrong(String sentence, @Nullable String expected, @Nullable String actual) {
        return Failure.of(Outcome.WRONG_ANSWER, Visible.line(sentence))
                .comparing(Pictures.bounded(expected), Pictures.bounded(actual));
    }

    private Failure stopped(Stop stop) {
        Location location = stop.stack().stream()
                .flatMap(place -> setup.program().locate(place).stream())
                .findFirst()
                .orElse(null);
        Failure broken = location == null || stop.outcome() != Outcome.DOES_NOT_COMPILE
                ? null
                : setup.program().program().brokenBodies().get(location);
        if (broken != null) {
            return broken;
        }
        String sentence = wording.get(stop.outcome().name(), stop.detail());
        if (stop.outcome() == Outcome.REFUSED_CALL) {
            sentence += " " + wording.get("instead." + Alternatives.topicOf(stop.detail()));
        }
        boolean hasLine = stop.outcome() != Outcome.WRONG_DECLARATION;
        return Failure.of(stop.outcome(), Visible.line(sentence)).at(hasLine ? location : null);
    }
}
