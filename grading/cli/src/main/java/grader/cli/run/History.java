package grader.cli.run;

import com.google.gson.JsonParseException;
import grader.cli.UserError;
import grader.cli.publish.Publisher;
import grader.cli.results.Results;
import grader.cli.results.ResultsFile;
import grader.cli.store.OutputFolder;
import grader.results.SubmissionResult;
import grader.text.Language;
import grader.text.Messages;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;

/** What earlier runs left in an output folder, and what this one leaves for the next. */
final class History {
    private static final String STARTED = OutputFolder.STATE + "/run.json";

    private final OutputFolder out;
    private final Language language;
    private final @Nullable Results published;

    History(OutputFolder out, Language language) {
        this.out = out;
        this.language = language;
        boolean hasResults = holdsClass(out.root()) && Files.exists(out.root().resolve(OutputFolder.RESULTS));
        this.published = hasResults ? ResultsFile.readMarks(out.root(), language) : null;
    }

    /** As opposed to the result of {@code check}, which the next command may replace. */
    static boolean holdsClass(Path root) {
        return Files.exists(root.resolve(STARTED)) || Files.exists(root.resolve(OutputFolder.GRADEBOOK));
    }

    /** The results of the last run that ended, without their failures. */
    Optional<Results> published() {
        return Optional.ofNullable(published);
    }

    /** The settings of the last run, even if it was cut short. */
    Optional<Results> started() {
        try {
            String json = Files.readString(out.root().resolve(STARTED));
            return Optional.ofNullable(ResultsFile.gson().fromJson(json, Results.class))
                    .or(this::published);
        } catch (IOException | JsonParseException absentOrDamaged) {
            return published();
        }
    }

    /** @param header results with no submission yet */
    void start(Results header) {
        if (published == null) {
            out.delete(OutputFolder.RESULTS);
        }
        out.write(STARTED, ResultsFile.gson().toJson(header));
    }

    /** The results come last, so that a roster or adjustments that are refused are not kept. */
    void finish(Results results) {
        CompletableFuture<ByteArrayOutputStream> json = CompletableFuture.supplyAsync(() -> asJson(results));
        Publisher.publish(results, out);
        out.writeBytes(OutputFolder.RESULTS, json.join()::writeTo);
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
     * @throws UserError if there are some, and they cannot stand beside results that have this header
     */
    List<SubmissionResult> resultsBesides(Collection<String> ids, Results header) {
        Set<String> known = Set.copyOf(ids);
        List<SubmissionResult> others = published == null ? List.of() : besides(published, known);
        if (published == null || others.isEmpty()) {
            return others;
        }
        Messages messages = Messages.of(History.class, language);
        Optional<String> difference = Headers.difference(published, header);
        if (difference.isPresent()) {
            throw new UserError(
                    messages.get("stranded", out.root(), others.get(0).id(), messages.get(difference.get())));
        }
        return besides(ResultsFile.read(out.root(), language), known);
    }

    private static List<SubmissionResult> besides(Results results, Set<String> ids) {
        return results.submissions().stream()
                .filter(result -> !ids.contains(result.id()))
                .toList();
    }
}
