package grader.cli.run;

import com.google.gson.JsonParseException;
import grader.cli.intake.Submission;
import grader.cli.results.ResultsFile;
import grader.cli.results.Work;
import grader.cli.store.OutputFolder;
import grader.results.SubmissionResult;
import grader.text.Fingerprint;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collection;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Each submission with its result, saved as soon as it is graded. A file has three lines: the fingerprint of all that
 * the result depends on, the result, and the submission, from which a later run can grade it again.
 */
final class SavedWork {
    private static final String FOLDER = OutputFolder.STATE + "/submissions";

    private final OutputFolder out;

    SavedWork(OutputFolder out) {
        this.out = out;
    }

    void save(String inputs, SubmissionResult result, Submission submission) {
        out.write(
                path(result.id()),
                String.join(
                        "\n",
                        inputs,
                        ResultsFile.gson().toJson(result),
                        ResultsFile.gson().toJson(submission)));
    }

    /** The result that was saved for these very inputs. */
    Optional<SubmissionResult> result(String id, String inputs) {
        try (BufferedReader lines = Files.newBufferedReader(out.root().resolve(path(id)))) {
            return inputs.equals(lines.readLine())
                    ? Optional.ofNullable(ResultsFile.gson().fromJson(lines.readLine(), SubmissionResult.class))
                    : Optional.empty();
        } catch (IOException | JsonParseException absentOrDamaged) {
            return Optional.empty();
        }
    }

    Optional<Submission> submission(String id) {
        return submissionIn(out.root().resolve(path(id)));
    }

    /** The fingerprint of the saved submission's work. */
    Optional<String> work(String id) {
        return submission(id).map(SavedWork::workOf);
    }

    static String workOf(Submission submission) {
        Submission.Notes notes = submission.english();
        return Work.of(
                submission.files(),
                Stream.concat(notes.flags().stream(), notes.unread().stream()).toList());
    }

    /** The ids of the submissions that are here and not among {@code ids}. */
    List<String> idsBesides(Collection<String> ids) {
        Set<Path> known = ids.stream().map(id -> out.root().resolve(path(id))).collect(Collectors.toSet());
        try (Stream<Path> files = Files.list(Files.createDirectories(out.root().resolve(FOLDER)))) {
            return files.filter(file -> !known.contains(file))
                    .flatMap(file -> submissionIn(file).stream())
                    .map(Submission::id)
                    .toList();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Takes another folder's. If it has none, ours is out of date, and must not come back in a later run. */
    void adopt(Path otherRoot, String id) {
        if (!out.adopt(otherRoot.resolve(path(id)), path(id))) {
            out.delete(path(id));
        }
    }

    private static Optional<Submission> submissionIn(Path file) {
        try (Stream<String> lines = Files.lines(file)) {
            return lines.skip(2)
                    .map(line -> ResultsFile.gson().fromJson(line, Submission.class))
                    .filter(Objects::nonNull)
                    .findFirst();
        } catch (IOException | UncheckedIOException | JsonParseException absentOrDamaged) {
            return Optional.empty();
        }
    }

    /** Not the id itself, as two ids may differ only by their case. */
    private static String path(String id) {
        return FOLDER + '/' + Fingerprint.of(id).substring(0, 32);
    }
}
