package grader.compile;

import grader.compile.Builder.Workshop;
import grader.compile.JavacRun.Problem;
import grader.results.Failure;
import grader.results.Outcome;
import grader.source.ExpectedClass;
import grader.source.ExpectedMember;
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
    private final Explainer explainer;
    private final List<Draft> drafts = new ArrayList<>();
    private final Blame blame;
    private final Map<Draft, Mender> compiled = new LinkedHashMap<>();
    private final List<Declarations> declarations = new ArrayList<>();
    private final Workshop workshop;
    private final Map<ExpectedClass, Failure> lost;

    /** @param absent the classes that have no file here, and why */
    Group(List<Unit> units, Map<ExpectedClass, Failure> absent, Workshop workshop, Explainer explainer) {
        this.workshop = workshop;
        this.explainer = explainer;
        lost = new LinkedHashMap<>(absent);
        blame = new Blame(drafts, lost, explainer);
        units.forEach(unit -> add(new Draft(unit)));
    }

    Map<String, byte[]> shells() {
        return Shells.of(lost.keySet(), workshop.blueprint());
    }

    /** One round. Nothing if javac broke down. */
    Optional<JavacRun> compileAndMend(Javac javac) {
        if (compiled.isEmpty()) {
            return Optional.of(JavacRun.OF_NOTHING);
        }
        var visible = new ArrayList<>(workshop.given());
        visible.addAll(ClassFile.of(shells()));
        Optional<JavacRun> run = javac.compile(
                compiled.keySet().stream().map(Draft::source).toList(),
                visible,
                declarations.stream().map(Declarations::expected).toList());
        run.filter(ended -> !ended.errors().isEmpty()).ifPresent(this::mend);
        return run;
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

    private void mend(JavacRun run) {
        if (!run.parsed()) {
            // After its first syntax error the parser is lost, and blames methods that are right.
            var seen = new HashSet<MemoryFiles.Source>();
            run.errors().stream().filter(error -> seen.add(error.source())).forEach(this::mendSyntax);
        } else if (!supplyDeclarations(run)) {
            List<Problem> outsideBodies = run.errors().stream()
                    .filter(error -> Mender.bodyAround(
                                    error, draftOf(error.source()).outline())
                            .isEmpty())
                    .toList();
            mendOncePerMember(outsideBodies.isEmpty() ? run.errors() : outsideBodies);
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
        draft.lose(draft.complaints().error(error, explainer.failure(Outcome.DOES_NOT_COMPILE, key, error.line())));
        Salvage.of(outline, draft.unit().className()).ifPresentOrElse(draft::rewrite, () -> drop(draft));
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
    private boolean supplyDeclarations(JavacRun run) {
        boolean supplied = false;
        for (Declarations owner : declarations) {
            for (ExpectedMember declaration : owner.unmet(run)) {
                List<Problem> calls = run.errors().stream()
                        .filter(error -> owner.explains(
                                declaration, error, draftOf(error.source()).outline(), run))
                        .toList();
                if (!calls.isEmpty()) {
                    calls.stream()
                            .filter(error -> error.source() == owner.draft().source())
                            .forEach(error -> blame.of(owner.draft(), error));
                    owner.supply(declaration, run);
                    supplied = true;
                }
            }
        }
        return supplied;
    }

    private void add(Draft draft) {
        drafts.add(draft);
        compiled.put(draft, new Mender(draft));
        draft.unit().classes().stream()
                .flatMap(ExpectedClass::withNested)
                .forEach(type -> declarations.add(new Declarations(type, draft, explainer)));
    }

    private void drop(Draft draft) {
        compiled.remove(draft);
        declarations.removeIf(owner -> owner.draft() == draft);
        draft.unit().classes().forEach(type -> lost.put(type, draft.loss().orElseThrow()));
    }
}
