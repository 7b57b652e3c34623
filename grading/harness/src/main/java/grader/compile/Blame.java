package grader.compile;

import grader.compile.JavacRun.Problem;
import grader.results.Failure;
import grader.source.ExpectedClass;
import grader.source.Outline;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** Tells a file's own errors from those that only follow from a member, or a file, that is gone. */
final class Blame {
    private final List<Draft> drafts;
    private final Map<ExpectedClass, Failure> lost;
    private final Explainer explainer;

    Blame(List<Draft> drafts, Map<ExpectedClass, Failure> lost, Explainer explainer) {
        this.lost = lost;
        this.drafts = drafts;
        this.explainer = explainer;
    }

    /** The first cause of an error. If that is the error itself, it goes on the file's record. */
    Failure of(Draft draft, Problem error) {
        return earlierCause(draft, error)
                .orElseGet(() -> draft.complaints().error(error, explainer.error(error, draft.outline())));
    }

    private Optional<Failure> earlierCause(Draft user, Problem error) {
        if (!error.isUnknownName()) {
            return Optional.empty();
        }
        String code = user.outline().code();
        Set<String> names = Outline.wordsOf(code.substring(error.start(), Math.min(error.end(), code.length())));
        String subject = Explainer.subject(error, user.outline());
        Stream<Failure> ofShells = lost.entrySet().stream()
                .filter(shell -> mayBeFrom(shell.getKey().simpleName(), names, code))
                .map(Map.Entry::getValue);
        Stream<Failure> ofFiles = drafts.stream()
                .filter(other -> other == user || mayBeFrom(other, names, code))
                .flatMap(other ->
                        other.whyRemoved(subject).or(() -> other.loss().filter(loss -> other != user)).stream());
        return Stream.concat(ofFiles, ofShells).findFirst().map(cause -> cause.comparing(null, null));
    }

    /** Whether an unknown name is qualified by a class of that file, or may be imported from one. */
    private static boolean mayBeFrom(Draft other, Set<String> names, String code) {
        return other.unit().outline().types().stream().anyMatch(type -> mayBeFrom(type.name(), names, code));
    }

    private static boolean mayBeFrom(String className, Set<String> names, String code) {
        return names.contains(className) || code.contains('.' + className + ".*");
    }
}
