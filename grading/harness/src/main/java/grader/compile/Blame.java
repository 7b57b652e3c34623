package grader.compile;

import grader.compile.JavacRun.Problem;
import grader.results.Failure;
import grader.results.Location;
import grader.source.ExpectedClass;
import grader.source.Outline;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Tells a file's own errors from those that only follow from a repair, or from a file that is gone. */
final class Blame {
    private final List<Draft> drafts;
    private final Map<ExpectedClass, Failure> lost;
    private final Explainer explainer;

    /** The lines that javac faulted when it first looked past the syntax; none until that round is over. */
    private @Nullable Set<Location> firstFaulted;

    Blame(List<Draft> drafts, Map<ExpectedClass, Failure> lost, Explainer explainer) {
        this.drafts = drafts;
        this.lost = lost;
        this.explainer = explainer;
    }

    /** Ends a round in which javac looked past the syntax. */
    void remember(Set<Location> faulted) {
        if (firstFaulted == null) {
            firstFaulted = faulted;
        }
    }

    /** The first cause of an error. If that is the error itself, it goes on the file's record. */
    Failure of(Draft draft, Problem error) {
        return Mender.bodyAround(error, draft.outline())
                .flatMap(draft::whyBroken)
                .or(() -> unknownThrough(draft, error).map(cause -> cause.comparing(null, null)))
                .or(() -> followsFromRepair(draft, error).map(cause -> cause.comparing(null, null)))
                .orElseGet(() -> draft.complaints().error(error, explainer.error(error, draft.outline())));
    }

    private Optional<Failure> unknownThrough(Draft user, Problem error) {
        if (!error.isUnknownName()) {
            return Optional.empty();
        }
        String code = user.outline().code();
        Set<String> names = Outline.wordsOf(error.codeIn(user.outline()));
        String subject = Explainer.subject(error, user.outline());
        Stream<Failure> ofShells = lost.entrySet().stream()
                .filter(shell -> mayBeFrom(shell.getKey().simpleName(), names, code))
                .map(Map.Entry::getValue);
        Stream<Failure> ofFiles = drafts.stream()
                .flatMap(other -> other
                        .whyRemoved(subject)
                        .filter(_ -> other == user
                                || mayBeFrom(other, names, code)
                                || (other.hadMember(subject) && code.startsWith(".", error.offset())))
                        .or(() -> other.loss().filter(_ -> other != user && mayBeFrom(other, names, code)))
                        .stream());
        return Stream.concat(ofFiles, ofShells).findFirst();
    }

    /** Once the syntax is right, only errors of flow can hide behind others. Any other new one comes from a repair. */
    private Optional<Failure> followsFromRepair(Draft user, Problem error) {
        boolean isNew = firstFaulted != null && !firstFaulted.contains(user.at(error.line())) && !error.isAboutFlow();
        if (!isNew) {
            // A repair of syntax may have taken out a constructor, a method or a supertype.
            return user.reshaping()
                    .filter(_ -> error.startsWithAny("does.not.override", "var.not.initialized", "method.does.not"))
                    .or(() -> drafts.stream()
                            .filter(other -> other == user
                                    || mayBeFrom(other, user.outline().words(), ""))
                            .flatMap(other -> other.obscurityBehind(error, user).stream())
                            .findFirst());
        }
        Set<String> names = Outline.wordsOf(error.codeIn(user.outline()));
        Stream<Failure> byName =
                drafts.stream().flatMap(other -> names.stream().flatMap(name -> other.whyRemoved(name).stream()));
        Stream<Failure> byFile = Stream.of(
                        Stream.of(user),
                        drafts.stream()
                                .filter(other -> mayBeFrom(other, user.outline().words(), "")),
                        drafts.stream())
                .flatMap(files -> files)
                .flatMap(other -> other.reshaping().stream());
        return Stream.concat(byName, byFile).findFirst();
    }

    /** Whether an unknown name is qualified by a class of that file, or may be imported from one. */
    private static boolean mayBeFrom(Draft other, Set<String> names, String code) {
        return other.unit().outline().types().stream().anyMatch(type -> mayBeFrom(type.name(), names, code));
    }

    private static boolean mayBeFrom(String className, Set<String> names, String code) {
        return names.contains(className) || code.contains('.' + className + ".*");
    }
}
