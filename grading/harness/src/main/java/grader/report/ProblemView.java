package grader.report;

import grader.results.FailedCheck;
import grader.results.Failure;
import grader.results.Note;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A problem's card on the student's page. */
record ProblemView(
        int rank, String name, String exercise, String stake, String alsoCosts, List<Check> checks, String replay) {
    record Check(
            boolean folded,
            String title,
            String message,
            String fixFirst,
            Listings.@Nullable Place place,
            List<Picture> pictures,
            String hint) {}

    record Picture(String kind, String label, String text) {}

    static ProblemView of(int rank, Problem problem, Listings listings, Phrases words) {
        var checks = new ArrayList<Check>();
        var seen = new ArrayList<Failure>();
        for (FailedCheck check : problem.checks()) {
            Failure failure = check.failure();
            if (!seen.contains(failure)) {
                checks.add(new Check(
                        !seen.isEmpty() && (failure.hint() == null || hasHint(seen, failure.hint())),
                        seen.isEmpty() && !Problem.namesItsCheck(failure) ? "" : check.title(),
                        failure.message(),
                        failure.fixFirst() == null ? "" : words.get("through", failure.fixFirst()),
                        failure.location() == null ? null : listings.place(failure.location()),
                        pictures(failure, words),
                        failure.hint() == null ? "" : failure.hint().text()));
                seen.add(failure);
            }
        }
        boolean whole = problem.isWholeFile();
        return new ProblemView(
                rank,
                whole ? problem.exercise().title() : problem.question(),
                whole ? "" : problem.exercise().title(),
                words.get("stake", words.points(problem.atStake())),
                whole ? "" : String.join(", ", problem.alsoCosts()),
                checks,
                words.mavenCommand(problem.exercise()));
    }

    private static boolean hasHint(List<Failure> failures, Note hint) {
        return failures.stream()
                .anyMatch(
                        failure -> failure.hint() != null && failure.hint().id().equals(hint.id()));
    }

    private static List<Picture> pictures(Failure failure, Phrases words) {
        var pictures = new ArrayList<Picture>();
        add(pictures, "input", failure.input(), words);
        add(pictures, "expected", failure.expected(), words);
        add(pictures, "actual", failure.actual(), words);
        return pictures;
    }

    private static void add(List<Picture> pictures, String kind, @Nullable String text, Phrases words) {
        if (text != null) {
            pictures.add(new Picture(kind, words.get(kind), text.isEmpty() ? words.get("nothing") : text));
        }
    }
}
