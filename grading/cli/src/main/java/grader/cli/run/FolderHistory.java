package grader.cli.run;

import com.google.gson.JsonParseException;
import grader.cli.marking.MarkingPage;
import grader.cli.marks.Amendment;
import grader.cli.options.UserError;
import grader.cli.publish.Publisher;
import grader.cli.results.LabOutline;
import grader.cli.results.Results;
import grader.cli.results.ResultsFile;
import grader.cli.store.OutputFolder;
import grader.results.SubmissionResult;
import grader.text.Messages;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collection;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;

/** What earlier runs left in an output folder, and what this one leaves for the next. */
final class FolderHistory {
    /** The results without their submissions, so that losing results.json loses no setting and no decision. */
    private static final String HEADER = OutputFolder.STATE + "/run.json";

    /** Present while the saved work may be newer than the results. */
    private static final String UNFINISHED = OutputFolder.STATE + "/unfinished";

    private final OutputFolder out;
    private final Messages messages;
    private final @Nullable Results published;
    private final @Nullable Results started;
    private final @Nullable Results decided;

    FolderHistory(OutputFolder out, Messages messages) {
        this.out = out;
        this.messages = messages;
        boolean hasResults = holdsClass(out.root()) && has(OutputFolder.RESULTS);
        published = hasResults ? ResultsFile.readMarks(out.root(), messages.language()) : null;
        started = readHeader(out.root().resolve(HEADER));
        if (published != null && !isOfVersion1(published)) {
            decided = published;
        } else if (started != null && !isOfVersion1(started)) {
            decided = started;
        } else {
            decided = published == null ? null : tieToPresentWork(published, out, messages);
        }
    }

    /** As opposed to the result of {@code check}, which the next command may replace. */
    static boolean holdsClass(Path root) {
        return Files.exists(root.resolve(HEADER)) || Files.exists(root.resolve(OutputFolder.GRADEBOOK));
    }

    private static @Nullable Results readHeader(Path file) {
        try {
            return ResultsFile.gson().fromJson(Files.readString(file), Results.class);
        } catch (IOException | JsonParseException absentOrDamaged) {
            return null;
        }
    }

    private static boolean isOfVersion1(Results results) {
        return results.lab() == null && results.work().isEmpty();
    }

    /** Version 1.0 did not say what an adjustment was made for: take it to be the work that the folder holds. */
    private static Results tieToPresentWork(Results old, OutputFolder out, Messages messages) {
        var saved = new SavedWork(out);
        var work = new HashMap<String, String>();
        old.submissions()
                .forEach(result -> work.put(result.id(), saved.work(result.id()).orElseGet(() -> old.workOf(result))));
        Results known = old.withWork(work);
        return old.shard() == null ? new Amendment(known, messages.language()).results() : known;
    }

    /** @throws UserError if the folder holds the marks of another lab */
    void requireSameLab(LabOutline lab) {
        Results earlier = started != null && started.lab() != null
                ? started
                : anyResults().orElse(started);
        if (earlier != null
                && !earlier.outline()
                        .map(lab::isSameLabAs)
                        .orElseGet(() -> !Collections.disjoint(earlier.exercises(), lab.exercises()))) {
            throw new UserError(messages.get("otherLab", out.root(), String.join(", ", earlier.exercises())));
        }
    }

    /** Those of {@code check} too, which may be damaged at no loss. */
    private Optional<Results> anyResults() {
        try {
            return Optional.of(published == null ? ResultsFile.readMarks(out.root(), messages.language()) : published);
        } catch (UserError absentOrDamaged) {
            return Optional.empty();
        }
    }

    /** The settings of the last run, even if it was cut short. */
    Optional<Results> settings() {
        return Optional.ofNullable(started == null ? published : started);
    }

    /** The whole results, if they are those of all the work that the folder holds. */
    Optional<Results> finished() {
        return published == null
                        || has(UNFINISHED)
                        || Headers.difference(published, settings().orElseThrow())
                                .isPresent()
                ? Optional.empty()
                : Optional.of(ResultsFile.read(out.root(), messages.language()));
    }

    /** Whether there were results, and nothing says what roster and adjustments they had. */
    boolean hasLostDecisions() {
        return decided == null && has(OutputFolder.GRADEBOOK);
    }

    /** Adds the roster, the adjustments and the points given by hand so far, with the work that was then in. */
    Results withDecisions(Results header) {
        return decided == null
                ? header
                : header.with(decided.roster(), decided.adjustments())
                        .withHandMarks(decided.handMarks())
                        .withWork(decided.work());
    }

    /** The work of each submission when the last run ended. */
    Map<String, String> work() {
        return decided == null ? Map.of() : decided.work();
    }

    /** @param header results with no submission yet */
    void start(Results header) {
        if (published == null) {
            out.delete(OutputFolder.RESULTS);
        }
        out.write(UNFINISHED, "");
        out.write(HEADER, ResultsFile.gson().toJson(withDecisions(header.with(List.of(), List.of()))));
    }

    /** The results come last, so that a roster or adjustments that are refused are not kept. */
    void finish(Results results, Map<String, Set<String>> superseded) {
        CompletableFuture<ByteArrayOutputStream> json = CompletableFuture.supplyAsync(() -> asJson(results));
        Publisher.publish(results, out);
        MarkingPage.publish(results, superseded, out);
        out.writeBytes(OutputFolder.RESULTS, json.join()::writeTo);
        out.write(HEADER, ResultsFile.gson().toJson(results.withSubmissions(List.of())));
        out.delete(UNFINISHED);
    }

    private static ByteArrayOutputStream asJson(Results results) {
        var bytes = new ByteArrayOutputStream();
        try {
            ResultsFile.write(results, bytes);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return bytes;
    }

    /**
     * The published results of the students who are not among {@code ids}.
     *
     * @throws UserError if there are some, and they are lost or cannot stand beside results that have this header
     */
    List<SubmissionResult> resultsBesides(Collection<String> ids, Results header) {
        Set<String> known = Set.copyOf(ids);
        if (published == null) {
            work().keySet().stream()
                    .filter(id -> !known.contains(id))
                    .findFirst()
                    .ifPresent(id -> {
                        throw new UserError(messages.get("lost.student", out.root(), id));
                    });
            return List.of();
        }
        List<SubmissionResult> others = besides(published, known);
        if (others.isEmpty()) {
            return others;
        }
        Optional<String> difference = Headers.difference(published, header);
        if (difference.isPresent()) {
            throw new UserError(
                    messages.get("stranded", out.root(), others.getFirst().id(), messages.get(difference.get())));
        }
        return besides(ResultsFile.read(out.root(), messages.language()), known);
    }

    private static List<SubmissionResult> besides(Results results, Set<String> ids) {
        return results.submissions().stream()
                .filter(result -> !ids.contains(result.id()))
                .toList();
    }

    private boolean has(String path) {
        return Files.exists(out.root().resolve(path));
    }
}
