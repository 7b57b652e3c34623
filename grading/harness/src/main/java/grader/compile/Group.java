package grader.compile;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toList;
import static java.util.stream.Collectors.toSet;

import grader.compile.Builder.Workshop;
import grader.compile.JavacRun.Problem;
import grader.results.Failure;
import grader.results.Outcome;
import grader.source.ExpectedClass;
import grader.source.ExpectedMember;
import grader.source.Member;
import grader.source.Unit;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;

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
        // The shell of a lost Stack must not hide the JDK's from code that is right.
        List<ExpectedClass> offered = lost.keySet().stream()
                .filter(type -> drafts.stream().noneMatch(draft -> draft.unit().takesFromJdk(type.simpleName())))
                .toList();
        visible.addAll(ClassFile.of(Shells.of(offered, workshop.blueprint())));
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
        List<Problem> ofSyntax = run.errors().stream()
                .filter(error -> !run.parsed() || error.isAboutCompactFile())
                .toList();
        if (!ofSyntax.isEmpty()) {
            ofSyntax.stream()
                    .collect(groupingBy(this::draftOf, LinkedHashMap::new, toList()))
                    .forEach((draft, errors) ->
                            mend(draft, mender -> new SyntaxMender(draft, mender, blame, explainer).mend(errors, run)));
        } else {
            if (!supplyDeclarations(run)) {
                List<Problem> outsideBodies = run.errors().stream()
                        .filter(error -> Mender.bodyAround(error, draftOf(error).outline())
                                .isEmpty())
                        .toList();
                mendOncePerMember(outsideBodies.isEmpty() ? run.errors() : outsideBodies, run);
            }
            blame.remember(run.errors().stream()
                    .map(error -> draftOf(error).at(error.line()))
                    .collect(toSet()));
        }
        drafts.forEach(Draft::revise);
    }

    private Draft draftOf(Problem error) {
        return draftOf(error.source());
    }

    private void mendOncePerMember(List<Problem> errors, JavacRun run) {
        record Place(Draft draft, int start) {}
        Set<Place> mended = new HashSet<>();
        // All are blamed first, so that no error is put down to a member that only goes in this round.
        List<Failure> causes =
                errors.stream().map(error -> blame.of(draftOf(error), error)).toList();
        for (int i = 0; i < errors.size(); i++) {
            Problem error = errors.get(i);
            Failure why = causes.get(i);
            Draft draft = draftOf(error);
            List<Member> path = draft.outline().around(error.offset());
            // What a class owes is mended at once for all its fields and constants.
            boolean isOfClass = error.startsWithAny("does.not.override", "var.not.initialized.in.default");
            int place = path.reversed().stream()
                    .filter(member -> !isOfClass || member.kind() == Member.Kind.TYPE)
                    .mapToInt(Member::start)
                    .findFirst()
                    .orElse(-1);
            mend(
                    draft,
                    mender -> mender.dropAnnotation(error)
                            || !mended.add(new Place(draft, place))
                            || mender.mend(error, why, run));
        }
    }

    private void mend(Draft draft, Predicate<Mender> repair) {
        Mender mender = compiled.get(draft);
        if (mender != null && (!repair.test(mender) || draft.hasTooManyRevisions())) {
            draft.lose(draft.complaints()
                    .first()
                    .or(() -> drafts.stream()
                            .flatMap(other -> other.reshaping().stream())
                            .findFirst())
                    .or(() -> lost.values().stream().findFirst())
                    .orElseGet(() -> explainer.failure(
                            Outcome.EXHAUSTED, "exhausted", draft.unit().className())));
            draft.reshape(draft.loss().orElseThrow());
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
