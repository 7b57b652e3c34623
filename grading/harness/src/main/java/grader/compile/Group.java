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
import java.util.Set;

/**
 * Files that are compiled together, and mended after each run of javac until they compile. A round only mends the
 * errors that cannot follow from another one: syntax, then declarations, then the rest of the classes, then bodies.
 */
final class Group {
    private final Wording wording;
    private final List<Draft> drafts = new ArrayList<>();
    private final Blame blame;
    private final Map<Draft, Mender> compiled = new LinkedHashMap<>();
    private final List<Declarations> declarations = new ArrayList<>();

    /** @param absent the exercises that have no file here, and why */
    Group(List<Unit> units, Map<ExerciseSpec, Failure> absent, Wording wording) {
        this.wording = wording;
        blame = new Blame(drafts, wording);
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
            mend(draft, cause, blame.of(draft, cause), true);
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
                .map(error -> blame.of(draftOf(error.source()), error))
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
        if (mender != null && !mender.mend(error, why, isSyntax)) {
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
                        .filter(error ->
                                Blame.isInCall(error, draftOf(error.source()).outline(), declaration)
                                        && owner.explains(declaration, error, attempt))
                        .toList();
                if (!calls.isEmpty()) {
                    calls.stream()
                            .filter(error -> error.source() == owner.draft().source())
                            .forEach(error -> blame.of(owner.draft(), error));
                    owner.supply(declaration, attempt);
                    supplied = true;
                }
            }
        }
        return supplied;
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
        return compiled.keySet().stream().anyMatch(user -> user != draft && user.uses(draft));
    }
}
