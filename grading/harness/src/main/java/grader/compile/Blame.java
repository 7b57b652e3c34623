package grader.compile;

import grader.compile.Attempt.Problem;
import grader.results.Failure;
import grader.rubric.Declaration;
import grader.source.Member;
import grader.source.Outline;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** Tells a file's own errors from those that only follow from a member, or a file, that is gone. */
final class Blame {
    /** How far from an error, in characters, a name may be and still be part of it. */
    private static final int REACH = 500;

    private final List<Draft> drafts;
    private final Wording wording;

    Blame(List<Draft> drafts, Wording wording) {
        this.drafts = drafts;
        this.wording = wording;
    }

    /** Whether the lines of that error name that method. */
    static boolean isInCall(Problem error, Outline outline, Declaration declaration) {
        int from = Math.max(0, error.offset() - REACH);
        int to = Math.min(outline.code().length(), error.offset() + REACH);
        for (Member member : outline.around(error.offset())) {
            if (member.kind() == Member.Kind.METHOD && error.offset() <= member.open()) {
                // A header names its own method, and calls none.
                return false;
            }
            from = Math.max(from, member.kind() == Member.Kind.METHOD ? member.open() : member.start());
            to = Math.max(from, Math.min(to, member.end()));
        }
        String code = outline.code().substring(from, to);
        int lineEnd = code.indexOf('\n', error.end() - from);
        String lines = code.substring(
                code.lastIndexOf('\n', error.start() - from - 1) + 1, lineEnd < 0 ? code.length() : lineEnd);
        return Outline.wordsOf(lines).contains(declaration.sourceName());
    }

    /** The first cause of an error. If that is the error itself, it goes on the file's record. */
    Failure of(Draft draft, Problem error) {
        return earlierCause(draft, error)
                .orElseGet(() -> draft.complaints().error(error, wording.error(error, draft.outline())));
    }

    private Optional<Failure> earlierCause(Draft user, Problem error) {
        if (!error.isUnknownName()) {
            return Optional.empty();
        }
        String code = user.outline().code();
        Set<String> names = Outline.wordsOf(code.substring(error.start(), Math.min(error.end(), code.length())));
        String subject = Wording.subject(error, user.outline());
        return drafts.stream()
                .filter(other -> other == user || mayBeFrom(other, names, code))
                .flatMap(other ->
                        other.whyRemoved(subject).or(() -> other.loss().filter(loss -> other != user)).stream())
                .findFirst()
                .map(cause -> cause.comparing(null, null));
    }

    /** Whether an unknown name is qualified by a class of that file, or may be imported from one. */
    private static boolean mayBeFrom(Draft other, Set<String> names, String code) {
        return other.unit().outline().types().stream()
                .anyMatch(type -> names.contains(type.name()) || code.contains('.' + type.name() + ".*"));
    }
}
