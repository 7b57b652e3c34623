package grader.cli.moodle;

import static java.util.Objects.requireNonNull;

import grader.cli.marks.MoodleId;
import grader.cli.marks.Student;
import grader.cli.options.UserError;
import grader.cli.publish.Reports;
import grader.cli.results.Results;
import grader.cli.results.ResultsFile;
import grader.cli.store.OutputFolder;
import grader.results.SubmissionResult;
import grader.text.Messages;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Decides who gets which report. A report shows points, so none goes out before its mark is final. */
final class Deliveries {
    /**
     * One feedback file.
     *
     * @param number a participant's; where groups submit, a group's, and every member gets the file
     */
    record Delivery(String name, String number, Content page) {}

    /** Opens a report. */
    @FunctionalInterface
    interface Content {
        InputStream open() throws IOException;
    }

    private final Results results;
    private final Path resultsFile;
    private final Messages messages;
    private final Reports reports;
    private final List<Delivery> deliveries = new ArrayList<>();
    private final Set<String> served = new HashSet<>();
    private final List<Feedback> due;
    private @Nullable Map<String, SubmissionResult> detailed;

    /** @param resultsFile where {@code results} come from, in their output folder */
    Deliveries(Export export, Results results, Path resultsFile, Messages messages) {
        this.results = results;
        this.resultsFile = resultsFile;
        this.messages = messages;
        this.reports = new Reports(results, resultsFile.resolveSibling(""));
        this.due = export.graded().stream()
                .filter(one -> one.student().submission() != null)
                .toList();
        if (export.worksheet().groupsSubmit()) {
            Map<String, Student> students = due.stream()
                    .collect(Collectors.toMap(one -> one.participant().number(), Feedback::student));
            export.groups().forEach(group -> deliver(group, students));
        } else {
            due.forEach(this::deliver);
        }
    }

    List<Delivery> all() {
        return deliveries;
    }

    /** Those who have a grade and a report, and whom no folder of the zip can reach. */
    List<Feedback> unreachable() {
        return due.stream()
                .filter(one -> !served.contains(one.participant().number()))
                .toList();
    }

    private void deliver(Feedback feedback) {
        Participant participant = feedback.participant();
        deliveries.add(new Delivery(participant.name(), participant.number(), published(feedback.student())));
        served.add(participant.number());
    }

    /** Only the name of a group's download holds its number, so a group can get no report but that download's. */
    private void deliver(MoodleGroup group, Map<String, Student> students) {
        List<String> readers = group.members().stream()
                .map(Participant::number)
                .filter(number -> students.containsKey(number)
                        && students.get(number).submissionId().equals(group.submissionId()))
                .toList();
        Optional<MoodleId> id = MoodleId.parse(group.submissionId());
        if (id.isPresent() && !readers.isEmpty()) {
            commonPage(group).ifPresent(page -> {
                deliveries.add(new Delivery(group.name(), id.get().number(), page));
                served.addAll(readers);
            });
        }
    }

    /** A page that every member may read: the one that they share, or else one without anybody's adjustments. */
    private Optional<Content> commonPage(MoodleGroup group) {
        Optional<Student> sharing = group.authors().stream()
                .filter(author -> author.mark().isPresent() && isForAll(author, group))
                .findFirst();
        if (sharing.isPresent()) {
            return sharing.map(this::published);
        }
        if (!group.authors().stream().allMatch(Deliveries::automaticMarkStands)) {
            return Optional.empty();
        }
        String note = Messages.of(Deliveries.class, results.lang()).get("groupPage");
        byte[] page =
                reports.renderUnadjusted(detailed(group.submissionId()), note).getBytes(StandardCharsets.UTF_8);
        return Optional.of(() -> new ByteArrayInputStream(page));
    }

    /** Otherwise the page without adjustments would show a provisional mark. */
    private static boolean automaticMarkStands(Student author) {
        return author.mark().isPresent()
                && author.flags().isEmpty()
                && author.handMarks().points().isEmpty()
                && author.handMarks().missing().isEmpty();
    }

    private boolean isForAll(Student author, MoodleGroup group) {
        // When the roster names one member alone, the submission's page holds that member's own adjustments.
        boolean alone = !author.isUnnamed()
                && group.authors().size() == 1
                && group.members().size() > 1;
        return !reports.isPrivate(author) && (!alone || author.adjustments().isEmpty());
    }

    private Content published(Student student) {
        Path report = resultsFile.resolveSibling(OutputFolder.report(student.reportId()));
        if (!Files.isRegularFile(report)) {
            throw new UserError(messages.get("noReport", report));
        }
        return () -> Files.newInputStream(report);
    }

    /** The failures are most of a results file, so they are only read when a page has to be made. */
    private SubmissionResult detailed(String id) {
        if (detailed == null) {
            detailed = ResultsFile.read(resultsFile, messages.language()).submissions().stream()
                    .collect(Collectors.toMap(SubmissionResult::id, result -> result));
        }
        return requireNonNull(detailed.get(id));
    }
}
