package grader.compile;

import grader.compile.Attempt.Problem;
import grader.results.Failure;
import grader.results.Outcome;
import grader.rubric.Declaration;
import grader.rubric.ExerciseSpec;
import grader.source.Member;
import grader.source.Outline;
import grader.source.Salvage;
import grader.source.Unit;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/**
 * Files that are compiled together, and mended after each run of javac until they compile. A round only mends the
 * errors that cannot follow from another one: syntax, then declarations, then the rest of the classes, then bodies.
 */
final class Group {
    private static final int MOST_REVISIONS = 40;

    private final Wording wording;
    private final List<Draft> drafts = new ArrayList<>();
    private final Map<Draft, Mender> compiled = new LinkedHashMap<>();
    private final List<Declarations> declarations = new ArrayList<>();

    /** @param absent the exercises that have no file here, and why */
    Group(List<Unit> units, Map<ExerciseSpec, Failure> absent, Wording wording) {
        this.wording = wording;
        units.forEach(unit -> add(Draft.of(unit)));
        absent.forEach(this::addShellIfUsed);
    }

    /** All of them, those that were given up too. */
    List<Draft> drafts() {
        return drafts;
    }

    /** Those to hand to javac. */
    List<Draft> compiled() {
        return List.copyOf(compiled.keySet());
    }

    List<Declarations> declarations() {
        return declarations;
    }

    Draft draftOf(MemoryFiles.Source source) {
        return drafts.stream()
                .filter(draft -> draft.source() == source)
                .findFirst()
                .orElseThrow();
    }

    void mend(Attempt attempt) {
        if (!attempt.parsed()) {
            // After its first syntax error the parser is lost, and blames methods that are right.
            var seen = new HashSet<MemoryFiles.Source>();
            attempt.errors().stream().filter(error -> seen.add(error.source())).forEach(this::mendSyntax);
        } else if (!supplyDeclarations(attempt)) {
            List<Problem> outsideBodies = attempt.errors().stream()
                    .filter(error -> Mender.bodyAround(
                                    error, draftOf(error.source()).outline())
                            .isEmpty())
                    .toList();
            mendOncePerMember(outsideBodies.isEmpty() ? attempt.errors() : outsideBodies);
        }
        drafts.forEach(Draft::revise);
    }

    private void mendSyntax(Problem error) {
        Draft draft = draftOf(error.source());
        Outline outline = draft.outline();
        if (outline.isBalanced()) {
            Problem cause = Mender.atItsCause(error, outline);
            mend(draft, cause, blame(draft, cause), true);
            return;
        }
        long opened = outline.code().chars().filter(c -> c == '{').count();
        long closed = outline.code().chars().filter(c -> c == '}').count();
        String key = opened > closed ? "braces.unclosed" : "braces.unopened";
        draft.lose(draft.complaints().error(error, wording.failure(Outcome.DOES_NOT_COMPILE, key, error.line())));
        Salvage.of(outline, draft.unit().className())
                .filter(salvaged -> isUsed(draft))
                .ifPresentOrElse(draft::rewrite, () -> drop(draft));
    }

    private void mendOncePerMember(List<Problem> errors) {
        record Place(Draft draft, int start) {}
        Set<Place> mended = new HashSet<>();
        // All are blamed first, so that no error is put down to a member that only goes in this round.
        List<Failure> causes = errors.stream()
                .map(error -> blame(draftOf(error.source()), error))
                .toList();
        for (int i = 0; i < errors.size(); i++) {
            Problem error = errors.get(i);
            Draft draft = draftOf(error.source());
            List<Member> path = draft.outline().around(error.offset());
            if (mended.add(new Place(
                    draft, path.isEmpty() ? -1 : path.get(path.size() - 1).start()))) {
                mend(draft, error, causes.get(i), false);
            }
        }
    }

    private void mend(Draft draft, Problem error, Failure why, boolean isSyntax) {
        Mender mender = compiled.get(draft);
        if (mender != null && (draft.revisions() >= MOST_REVISIONS || !mender.mend(error, why, isSyntax))) {
            draft.lose(draft.complaints().first().orElse(why));
            drop(draft);
        }
    }

    /** Gives callers the methods that they were told to call. False if no error comes from the lack of one. */
    private boolean supplyDeclarations(Attempt attempt) {
        boolean supplied = false;
        for (Declarations owner : declarations) {
            for (Declaration declaration : owner.unmet(attempt)) {
                List<Problem> calls = attempt.errors().stream()
                        .filter(error -> isInCall(error, declaration) && owner.explains(declaration, error, attempt))
                        .toList();
                if (!calls.isEmpty()) {
                    calls.stream()
                            .filter(error -> error.source() == owner.draft().source())
                            .forEach(error -> blame(owner.draft(), error));
                    owner.supply(declaration, attempt);
                    supplied = true;
                }
            }
        }
        return supplied;
    }

    private boolean isInCall(Problem error, Declaration declaration) {
        Outline outline = draftOf(error.source()).outline();
        String code = outline.code();
        int lineEnd = code.indexOf('\n', error.end());
        int from = code.lastIndexOf('\n', error.start()) + 1;
        int to = lineEnd < 0 ? code.length() : lineEnd;
        for (Member member : outline.around(error.offset())) {
            if (member.kind() == Member.Kind.METHOD) {
                // A header names its own method, and calls none.
                from = error.offset() > member.open() ? Math.max(from, member.open()) : to;
            }
        }
        return Outline.wordsOf(code.substring(from, to)).contains(declaration.sourceName());
    }

    /** The first cause of an error. If that is the error itself, it goes on the file's record. */
    private Failure blame(Draft draft, Problem error) {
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
                .filter(other -> other == user || uses(user, other))
                .flatMap(other -> other
                        .whyRemoved(subject)
                        .or(() -> other.loss()
                                .filter(loss -> names.contains(other.unit().className())))
                        .stream())
                .findFirst()
                .map(cause -> cause.comparing(null, null));
    }

    private void add(Draft draft) {
        drafts.add(draft);
        compiled.put(draft, new Mender(draft));
        draft.unit().exercises().forEach(exercise -> declarations.add(new Declarations(exercise, draft, wording)));
    }

    private void drop(Draft draft) {
        compiled.remove(draft);
        declarations.removeIf(owner -> owner.draft() == draft);
        if (!draft.isShell()) {
            draft.unit()
                    .exercises()
                    .forEach(exercise -> addShellIfUsed(exercise, draft.loss().orElseThrow()));
        }
    }

    private void addShellIfUsed(ExerciseSpec exercise, Failure why) {
        Draft shell = Draft.shell(exercise, why);
        if (isUsed(shell)) {
            add(shell);
        }
    }

    private boolean isUsed(Draft draft) {
        return compiled.keySet().stream().anyMatch(user -> user != draft && uses(user, draft));
    }

    private static boolean uses(Draft user, Draft other) {
        return other.unit().outline().types().stream()
                        .anyMatch(type -> user.unit().outline().words().contains(type.name()))
                || user.unit().exercises().stream()
                        .anyMatch(exercise -> other.unit().exercises().stream().anyMatch(exercise::needs));
    }
}
