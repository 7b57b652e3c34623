package grader.report;

import grader.report.Listings.Place;
import grader.report.Listings.Reason;
import grader.results.Failure;
import grader.results.Location;
import grader.results.Note;
import grader.results.Suspect;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A problem's card on the student's page. */
record ProblemView(
        int rank,
        boolean open,
        String name,
        String exercise,
        String stake,
        String alsoCosts,
        List<CheckView> checks,
        String replay) {
    private static final int OPEN_AT_FIRST = 5;

    record CheckView(
            boolean folded,
            String title,
            String message,
            String fixFirst,
            @Nullable Place place,
            List<PictureView> pictures,
            @Nullable Place suspect,
            String suspicion,
            String hint) {}

    static ProblemView of(int rank, Problem problem, Listings listings, Phrases words) {
        var checks = new ArrayList<CheckView>();
        var seen = new ArrayList<Failure>();
        for (Loss loss : problem.ownLosses()) {
            Failure failure = loss.failure();
            if (!seen.contains(failure)) {
                boolean folded = !seen.isEmpty() && (failure.hint() == null || hasHint(seen, failure.hint()));
                String title = seen.isEmpty() && !loss.namesItsCheck()
                        ? ""
                        : loss.check().title();
                checks.add(check(folded, title, failure, listings, words));
                seen.add(failure);
            }
        }
        boolean whole = problem.coversAllOf(problem.exercise());
        return new ProblemView(
                rank,
                rank <= OPEN_AT_FIRST,
                whole
                        ? problem.exercise().title()
                        : Phrases.name(problem.first().question()),
                whole ? "" : problem.exercise().title(),
                words.get("stake", words.points(problem.atStake())),
                words.alsoCosts(problem),
                checks,
                words.mavenCommand(problem));
    }

    private static CheckView check(boolean folded, String title, Failure failure, Listings listings, Phrases words) {
        Suspect suspect = failure.suspect();
        return new CheckView(
                folded,
                title,
                failure.message(),
                failure.fixFirst() == null ? "" : words.get("through", failure.fixFirst()),
                failure.location() == null ? null : place(failure, failure.location(), listings, words),
                PictureView.allOf(failure, words),
                suspect == null
                        ? null
                        : listings.place(
                                new Location(suspect.file(), suspect.line()), Reason.SUSPECT, suspect.reason()),
                suspect == null ? "" : suspect.reason(),
                failure.hint() == null ? "" : failure.hint().text());
    }

    private static Place place(Failure failure, Location location, Listings listings, Phrases words) {
        return switch (failure.outcome()) {
            case EXCEPTION -> listings.place(location, Reason.STOPPED, words.get("line.threw"));
            case OUT_OF_STEPS,
                    ENDLESS_RECURSION,
                    TOO_MUCH_OUTPUT,
                    OUT_OF_INPUT,
                    TOO_MUCH_MEMORY,
                    EXITED,
                    REFUSED_CALL -> listings.place(location, Reason.STOPPED, words.get("line.stopped"));
            case DOES_NOT_COMPILE -> listings.place(location, Reason.REJECTED, failure.message());
            default -> listings.place(location);
        };
    }

    private static boolean hasHint(List<Failure> failures, Note hint) {
        return failures.stream()
                .anyMatch(
                        failure -> failure.hint() != null && failure.hint().id().equals(hint.id()));
    }
}
