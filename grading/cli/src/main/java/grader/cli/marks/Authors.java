package grader.cli.marks;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.groupingBy;

import grader.cli.options.UserError;
import grader.cli.results.Adjustment;
import grader.cli.results.Results;
import grader.cli.results.RosterRow;
import grader.results.Points;
import grader.results.SubmissionResult;
import grader.text.Messages;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** The people of a class, each with their submission, and whom an adjustment is for. */
final class Authors {
    /** @param listed false for a submission that the roster does not name, which stands for its author */
    record Author(String name, String group, @Nullable SubmissionResult submission, boolean listed) {
        String submissionId() {
            return submission == null ? "" : submission.id();
        }
    }

    /**
     * One student of the roster, or all the authors of one submission.
     *
     * @param student empty in the second case
     */
    record Target(String student, List<Author> authors) {
        @Nullable
        SubmissionResult submission() {
            return authors.getFirst().submission();
        }

        String submissionId() {
            return authors.getFirst().submissionId();
        }
    }

    private final Results results;
    private final Messages messages;
    private final List<Author> all = new ArrayList<>();
    private final Map<String, List<Author>> bySubmissionId;
    private final NameIndex<Author> students;
    private final SubmissionNames<SubmissionResult> submissions;

    /** @throws UserError naming the first row of the roster that matches no submission, or two */
    Authors(Results results, Messages messages) {
        this.results = results;
        this.messages = messages;
        Map<RosterRow, SubmissionResult> matched = Roster.match(results.roster(), results.submissions(), messages);
        var groups = new GroupSpellings(
                results.roster().stream().map(RosterRow::group).toList());
        results.roster()
                .forEach(row ->
                        all.add(new Author(row.student(), groups.spelling(row.group()), matched.get(row), true)));
        students = new NameIndex<>(List.copyOf(all), Author::name);
        Set<String> named = all.stream().map(Author::submissionId).collect(Collectors.toSet());
        results.submissions().stream()
                .filter(submission -> !named.contains(submission.id()))
                .forEach(submission -> all.add(new Author(submission.id(), "", submission, false)));
        bySubmissionId =
                all.stream().filter(author -> author.submission() != null).collect(groupingBy(Author::submissionId));
        submissions = new SubmissionNames<>(results.submissions(), SubmissionResult::id);
    }

    List<Author> all() {
        return all;
    }

    /** @throws UserError if the name fits nobody, or two people */
    Target named(String name) {
        return find(name).orElseThrow(() -> {
            List<String> choices = students.find(name).isEmpty()
                    ? submissions.find(name).stream().map(SubmissionResult::id).toList()
                    : students.find(name).stream().map(Author::name).toList();
            return new UserError(
                    choices.isEmpty()
                            ? messages.get("adjust.nobody", name)
                            : messages.get("adjust.ambiguous", name, choices.get(0), choices.get(1)));
        });
    }

    /** Whom it was made for, even if its name has come to fit somebody else. */
    Target of(Adjustment adjustment) {
        Adjustment.Tie tie = adjustment.madeFor();
        if (tie == null) {
            return named(adjustment.student());
        }
        boolean toStudent = !tie.student().isEmpty();
        return students.find(tie.student()).stream()
                .filter(author -> author.name().equals(tie.student()))
                .findFirst()
                .map(Authors::alone)
                .or(() -> find(adjustment.student())
                        .filter(target -> target.submissionId().equals(tie.submission()))
                        .filter(target -> !toStudent || target.authors().size() == 1))
                .or(() -> toStudent ? Optional.empty() : ofSubmission(tie.submission()))
                .orElseThrow(
                        () -> new UserError(messages.get("adjust.gone", toStudent ? tie.student() : tie.submission())));
    }

    Optional<Target> ofSubmission(String id) {
        return Optional.ofNullable(bySubmissionId.get(id)).map(authors -> new Target("", authors));
    }

    Adjustment.Tie tieTo(Target target, Part part) {
        SubmissionResult submission = target.submission();
        return new Adjustment.Tie(
                target.student(),
                target.submissionId(),
                submission == null ? "" : results.workOf(submission),
                part.max());
    }

    /**
     * Whether the work, or the maximum that new points were out of, has changed. A penalty on the total outlasts a resubmission, but not the passing
     * of the submission to somebody else: the two may only have exchanged names.
     */
    boolean isOutdated(Decision decision, Target target) {
        Adjustment.Tie tie = decision.adjustment().madeFor();
        if (tie == null) {
            return false;
        }
        boolean moved = !tie.submission().equals(target.submissionId());
        if (decision.isPenaltyOnTotal()) {
            return moved
                    && bySubmissionId.getOrDefault(tie.submission(), List.of()).stream()
                            .anyMatch(Author::listed);
        }
        if (decision.isSet()
                && !decision.adjustment().value().equals(Points.ZERO)
                && !decision.part().max().equals(tie.outOf())) {
            return true;
        }
        SubmissionResult submission = target.submission();
        return submission == null ? moved : !results.isCurrent(tie.work(), submission);
    }

    boolean leavesOutAPartner(Target target) {
        return target.submission() != null
                && target.authors().size()
                        < requireNonNull(bySubmissionId.get(target.submissionId()))
                                .size();
    }

    /** A student's name comes before a submission's, unless only the submission's is spelt exactly. */
    private Optional<Target> find(String name) {
        List<Author> named = students.find(name);
        boolean isId = bySubmissionId.containsKey(name);
        if (named.size() == 1 && (named.getFirst().name().equals(name) || !isId)) {
            return Optional.of(alone(named.getFirst()));
        }
        List<SubmissionResult> found = submissions.find(name);
        return found.size() == 1 && (named.isEmpty() || isId)
                ? ofSubmission(found.getFirst().id())
                : Optional.empty();
    }

    private static Target alone(Author author) {
        return new Target(author.name(), List.of(author));
    }
}
