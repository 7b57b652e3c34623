package grader.session;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toList;

import grader.machine.Stop;
import grader.machine.Switchboard;
import grader.results.Failure;
import grader.results.Outcome;
import grader.results.Suspect;
import grader.rubric.CheckSpec;
import grader.rubric.Declaration;
import grader.suspect.LineSearch;
import grader.suspect.Mismatch;
import grader.suspect.Variants;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiPredicate;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Adds the line to look at to the failures of a submission, once its verdicts are final. */
final class Suspects {
    /** The key of the step. If a variant uses up time or memory inside the JDK, the submission does without lines. */
    private static final String STEP = "?suspects";

    /** A student mends the first few faults before the others. */
    private static final int MOST_SEARCHES = 3;

    private static final int MOST_MISMATCHES = 3;

    /** What a run costs besides the student's lines, in lines. A view's test does more, and may need new classes. */
    private static final long PLAIN_RUN = 1_200;

    private static final long VIEW_RUN = 2_500;
    private static final long RELOADED_RUN = 30_000;

    private static final Set<Outcome> ENDLESS =
            Set.of(Outcome.OUT_OF_STEPS, Outcome.ENDLESS_RECURSION, Outcome.TOO_MUCH_OUTPUT);

    private final Session session;
    private final Map<String, Ending> endings;
    private final Map<CheckSpec, Judge.Conditions> conditions;
    private final Map<String, Findings.Verdict> verdicts;

    Suspects(
            Session session,
            Map<String, Ending> endings,
            Map<CheckSpec, Judge.Conditions> conditions,
            Map<String, Findings.Verdict> verdicts) {
        this.session = session;
        this.endings = endings;
        this.conditions = conditions;
        this.verdicts = verdicts;
    }

    /** The checks of a view's question are searched together, and so are all plain tests. */
    void addToVerdicts() {
        Collection<List<CheckSpec>> groups = session.rubric().checks().stream()
                .filter(check -> conditions.containsKey(check) && !check.hidden())
                .filter(check -> endingOf(check).passed() || hasFault(check))
                .collect(groupingBy(
                        check -> List.of(under(check).program(), isDirect(check) ? "" : check.questionKey()),
                        LinkedHashMap::new,
                        toList()))
                .values();
        var found = new HashMap<String, Suspect>();
        groups.stream()
                .filter(group -> group.stream().anyMatch(this::hasFault))
                .limit(MOST_SEARCHES)
                .forEach(group -> session.watch().run(STEP, () -> search(group)).ifPresent(found::putAll));
        found.forEach((key, suspect) -> verdicts.computeIfPresent(
                key,
                (_, verdict) -> verdict.with(requireNonNull(verdict.failure()).suspecting(suspect))));
    }

    /** Whether it ran and failed, neither through another method nor on a rule, whose line is already known. */
    private boolean hasFault(CheckSpec check) {
        Findings.Verdict verdict = requireNonNull(verdicts.get(check.key()));
        Failure failure = verdict.failure();
        return failure != null
                && !verdict.skipped()
                && failure.fixFirst() == null
                && !(endingOf(check).end() instanceof Breach)
                && !recordsOf(check).isEmpty()
                && Hints.RAN.contains(failure.outcome());
    }

    private Map<String, Suspect> search(List<CheckSpec> group) {
        LoadedProgram original = under(group.getFirst()).program();
        var switchboard = new Switchboard();
        try {
            Variants variants = variantsFor(group, original);
            if (variants.classes().isEmpty()) {
                return Map.of();
            }
            LoadedProgram program = original.withVariants(variants.classes(), switchboard);
            try (DirectRun run = isDirect(group.getFirst()) ? new DirectRun(program) : null) {
                long cost = run != null ? PLAIN_RUN : program.forViews().isRestartable() ? VIEW_RUN : RELOADED_RUN;
                return new LineSearch(
                                variants, switchboard, cost, session.settings().language())
                        .find(casesOf(group, program, run));
            }
        } catch (RuntimeException | LinkageError _) {
            // Advice is never worth a mark: a program that cannot hold its variants, or be replayed, gets none.
            return Map.of();
        }
    }

    private Variants variantsFor(List<CheckSpec> group, LoadedProgram original) {
        CheckSpec first = group.getFirst();
        List<Declaration> own = session.lab().declarations().stream()
                .filter(method -> method.questionKey().equals(first.questionKey()))
                .toList();
        BiPredicate<String, String> roots = isDirect(first) ? (_, _) -> true : among(own);
        return new Variants(
                original.program().classes(),
                original.program().origins(),
                roots,
                among(session.lab().declarations()),
                session.lab()::isInSkeleton,
                group.stream()
                        .filter(this::hasFault)
                        .flatMap(check -> mismatchOf(endingOf(check)).stream())
                        .distinct()
                        .limit(MOST_MISMATCHES)
                        .toList());
    }

    private static BiPredicate<String, String> among(List<Declaration> methods) {
        return (owner, name) -> methods.stream()
                .map(Declaration::target)
                .anyMatch(target -> target.name().equals(name) && target.owner().equals(owner));
    }

    private static Optional<Mismatch> mismatchOf(Ending ending) {
        if (ending.end() instanceof Thrown thrown && thrown.values() instanceof Thrown.Values values) {
            return Optional.of(new Mismatch(values.expected(), values.actual()));
        }
        Failure failure = requireNonNull(ending.failure());
        return failure.expected() instanceof String expected && failure.actual() instanceof String actual
                ? Optional.of(new Mismatch(expected, actual))
                : Optional.empty();
    }

    private List<LineSearch.TestCase> casesOf(List<CheckSpec> group, LoadedProgram program, @Nullable DirectRun run) {
        var fixtures = new HashMap<Class<?>, Replay.Fixture>();
        ClassLoader loader = run == null ? session.lab().loader() : run.loader();
        return group.stream()
                .flatMap(check -> Replay.of(check, loader, fixtures, run != null).stream()
                        .flatMap(replay -> casesOf(check, replay, program, run)))
                .toList();
    }

    private Stream<LineSearch.TestCase> casesOf(
            CheckSpec check, Replay replay, LoadedProgram program, @Nullable DirectRun run) {
        StandIns standIns = under(check).standIns();
        Ending ending = endingOf(check);
        return recordsOf(check).stream()
                .limit(replay.isFactory() ? 1 : Long.MAX_VALUE)
                .map(recorded -> {
                    boolean passed = replay.isFactory() ? ending.passed() : recorded.passed();
                    Supplier<Attempt> attempt = () -> run == null
                            ? new ViewAttempt(program, check, standIns, recorded.luck())
                            : new DirectAttempt(run.afresh(), check, standIns, recorded.luck(), null);
                    return new LineSearch.TestCase(
                            check.key(),
                            passed,
                            !passed && ENDLESS.stream().anyMatch(ending::is),
                            () -> passes(replay, recorded, attempt.get()));
                });
    }

    private List<CaseRecord> recordsOf(CheckSpec check) {
        return under(check).program().recordsOf(check, under(check).standIns());
    }

    /** A failure is not put into words, which takes longer than most tests. */
    private static boolean passes(Replay replay, CaseRecord recorded, Attempt attempt) {
        boolean passes = false;
        try {
            replay.run(attempt, recorded);
            passes = attempt.endOf(null) == null;
        } catch (Throwable thrown) {
            attempt.machine().meter().noteIfUnfit(thrown);
        }
        Error stop = attempt.machine().meter().stop();
        if (stop instanceof VirtualMachineError || (stop instanceof Stop end && end.outcome() == Outcome.EXHAUSTED)) {
            throw new OutOfMemoryError(STEP);
        }
        if (attempt.machine().tasks().haveRealThreads()) {
            throw new IllegalStateException("A test that starts threads does not end the same way twice");
        }
        attempt.release();
        return passes;
    }

    private boolean isDirect(CheckSpec check) {
        return session.exerciseOf(check).view() == null;
    }

    private Ending endingOf(CheckSpec check) {
        return requireNonNull(endings.get(check.key()));
    }

    private Judge.Conditions under(CheckSpec check) {
        return requireNonNull(conditions.get(check));
    }
}
