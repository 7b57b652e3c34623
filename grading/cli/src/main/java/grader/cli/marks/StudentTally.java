package grader.cli.marks;

import grader.cli.store.Twins;
import grader.results.Points;
import grader.results.SubmissionResult;
import grader.text.Messages;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/** Works out one student's mark, and which of its parts somebody really gave. */
final class StudentTally {
    private final Authors.Author author;
    private final GivenByHand byHand;
    private final List<Decision> decisions = new ArrayList<>();
    private final List<Decision> outdated = new ArrayList<>();
    private boolean hasPrivateReport;

    StudentTally(Authors.Author author, GivenByHand byHand) {
        this.author = author;
        this.byHand = byHand;
    }

    void add(Decision decision, boolean isOutdated, boolean isPrivate) {
        (isOutdated ? outdated : decisions).add(decision);
        hasPrivateReport |= isPrivate;
    }

    /** @param parts {@link Part#all()} of the total */
    Student student(List<Part> parts, Twins twins, Messages messages) {
        SubmissionResult submission = author.submission();
        List<Points> points = submission == null
                ? new ArrayList<>(Collections.nCopies(parts.size(), Points.ZERO))
                : Part.pointsOf(byHand.fillIn(submission));
        decisions.sort(Comparator.comparingInt(Decision::rank));
        var notes = new ArrayList<String>();
        decisions.forEach(decision -> notes.add(decision.apply(points, parts, messages)));

        Status status = status(parts.getFirst());
        var awaited = new ArrayList<String>();
        outdated.forEach(decision -> awaited.add(decision.askAgain(messages)));
        if (status == Status.TO_MARK) {
            byHand.missing().forEach(question -> awaited.add(byHand.whyMissing(question, messages)));
        }
        List<Optional<Points>> given = parts.stream()
                .map(part -> Optional.of(points.get(part.index())).filter(_ -> isGiven(part)))
                .toList();
        // No submission's id holds a slash, so this names no other report.
        String reportId =
                hasPrivateReport ? author.submissionId() + '/' + author.name() : twins.fileId(author.submissionId());
        return new Student(author.name(), author.group(), submission, status, given, notes, awaited, byHand, reportId);
    }

    private Status status(Part total) {
        if (!outdated.isEmpty()) {
            return Status.TO_CONFIRM;
        }
        if (isUnsettled()) {
            return author.submission() == null ? Status.ABSENT : Status.FLAGGED;
        }
        if (awaitsHand(total)) {
            return Status.TO_MARK;
        }
        return decisions.isEmpty() ? Status.GRADED : Status.ADJUSTED;
    }

    private boolean isGiven(Part part) {
        if (isUnsettled() || awaitsHand(part) || outdated.stream().anyMatch(one -> part.contains(one.part()))) {
            return false;
        }
        boolean automaticStands = GivenByHand.hasGradedWork(author.submission())
                && !(needsInstructor()
                        && decisions.stream()
                                .anyMatch(one -> one.isSet() && one.part().isTotal()));
        return automaticStands
                || part.isTotal()
                || decisions.stream().anyMatch(one -> one.givesPoints() && part.contains(one.part()));
    }

    private boolean needsInstructor() {
        SubmissionResult submission = author.submission();
        return submission == null || !submission.flags().isEmpty();
    }

    private boolean isUnsettled() {
        return needsInstructor() && decisions.stream().noneMatch(Decision::settlesFlag);
    }

    /** New points for the whole of an exercise, or for the total, stand for its questions too. */
    private boolean awaitsHand(Part part) {
        return byHand.missing().stream()
                .filter(part::contains)
                .anyMatch(question -> decisions.stream()
                        .noneMatch(one -> one.isSet()
                                && part.contains(one.part())
                                && one.part().contains(question)));
    }
}
