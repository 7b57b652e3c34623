package grader.compile;

import grader.compile.JavacRun.Problem;
import grader.results.CompilerMessage;
import grader.results.Failure;
import grader.results.Location;
import grader.source.SourceFile;
import java.util.List;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;

/** The errors and warnings that one file is to blame for: the first on each line, since the rest follow from it. */
final class Complaints {
    static final int MOST_MESSAGES = 20;

    private record Complaint(Problem problem, Failure failure) {}

    private final SourceFile file;
    private final SortedMap<Integer, Complaint> errors = new TreeMap<>();
    private final SortedMap<Integer, Complaint> warnings = new TreeMap<>();

    Complaints(SourceFile file) {
        this.file = file;
    }

    /** Gives the failure that stands for that line. */
    Failure error(Problem error, Failure failure) {
        return errors.computeIfAbsent(
                        error.line(),
                        line -> new Complaint(error, failure.location() == null ? failure.at(at(line)) : failure))
                .failure;
    }

    void warning(Problem warning, Failure failure) {
        warnings.computeIfAbsent(warning.line(), line -> new Complaint(warning, failure.at(at(line))));
    }

    Optional<Failure> first() {
        return (errors.isEmpty() ? warnings : errors)
                .values().stream().findFirst().map(Complaint::failure);
    }

    List<CompilerMessage> errors() {
        return messages(errors, true);
    }

    List<CompilerMessage> warnings() {
        return messages(warnings, false);
    }

    private List<CompilerMessage> messages(SortedMap<Integer, Complaint> complaints, boolean areErrors) {
        return complaints.values().stream()
                .limit(MOST_MESSAGES)
                .map(complaint -> new CompilerMessage(
                        areErrors,
                        at(complaint.problem.line()),
                        Explainer.verbatim(complaint.problem) + "\n" + complaint.failure.message(),
                        sourceLine(complaint.problem.line())))
                .toList();
    }

    private String sourceLine(int line) {
        return Explainer.shown(file.text().lines().skip(line - 1L).findFirst().orElse(""));
    }

    private Location at(int line) {
        return new Location(file.path(), line);
    }
}
