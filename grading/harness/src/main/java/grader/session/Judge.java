package grader.session;

import grader.compile.Build;
import grader.compile.Steps;
import grader.machine.Stop;
import grader.results.Failure;
import grader.results.Outcome;
import grader.rubric.CheckSpec;
import grader.rubric.Declaration;
import grader.rubric.ExerciseSpec;
import grader.rubric.Rubric;
import java.lang.reflect.Method;
import java.util.BitSet;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** Gives each check its verdict, trying it again with stand-ins when it fails through a faulty method. */
final class Judge {
    private final Settings settings;
    private final Rubric rubric;
    private final Build build;
    private final Programs programs;
    private final Steps steps;
    private final Hints hints;
    private final KnockOns knockOns = new KnockOns();
    private final Map<String, Findings.Verdict> verdicts = new LinkedHashMap<>();

    private final Map<String, List<Declaration>> suspectsByQuestion = new HashMap<>();

    /** By question: whether all its checks have passed so far. */
    private final Map<String, Boolean> sound = new HashMap<>();

    /** The questions that used up time or memory, which is too slow to see again for each check. */
    private final Set<String> exhausted = new HashSet<>();

    Judge(Settings settings, Rubric rubric, Build build, Programs programs, Steps steps) {
        this.settings = settings;
        this.rubric = rubric;
        this.build = build;
        this.programs = programs;
        this.steps = steps;
        hints = new Hints(steps);
    }

    Map<String, Findings.Verdict> verdicts() {
        return knockOns.blame(verdicts, this::isFaulty);
    }

    boolean hasFailed(CheckSpec check) {
        Findings.Verdict verdict = verdicts.get(check.key());
        return verdict != null && verdict.failure() != null;
    }

    Optional<Failure> judge(CheckCase invocation) {
        CheckSpec check = invocation.check();
        Findings.Verdict earlier = verdicts.get(check.key());
        // Should the harness throw, the check must not stay as passed.
        verdicts.remove(check.key());
        Failure settled =
                build.lost().getOrDefault(check.exercise(), build.unusable().get(check.questionKey()));
        Findings.Verdict verdict = settled != null
                ? new Findings.Verdict(settled, List.of())
                : attempt(invocation, earlier == null ? List.of() : earlier.standIns());
        verdicts.put(check.key(), verdict);
        sound.merge(check.questionKey(), verdict.failure() == null, Boolean::logicalAnd);
        return Optional.ofNullable(verdict.failure());
    }

    private Findings.Verdict attempt(CheckCase invocation, List<String> alreadyNeeded) {
        CheckSpec check = invocation.check();
        ExerciseSpec exercise = rubric.exercise(check.exercise());
        List<Declaration> suspects =
                suspectsByQuestion.computeIfAbsent(check.questionKey(), key -> suspects(exercise, check.question()));
        var standIns = new LinkedHashMap<Declaration, Method>();
        Predicate<Declaration> blamed =
                suspect -> alreadyNeeded.contains(suspect.name()) || exhausted.contains(suspect.questionKey());
        addStandIns(standIns, suspects, blamed, check);
        while (!exhausted.contains(check.questionKey())) {
            long luck = Luck.mix(Luck.mix(settings.seed(), check.key().hashCode()), invocation.rank());
            var setup = new Attempt.Setup(
                    exercise, programs.of(exercise), build.unusable(), Map.copyOf(standIns), settings.language(), luck);
            String step = standIns.isEmpty() ? check.key() : check.key() + names(standIns.keySet());
            Attempt.Ending ending = steps.run(
                            step,
                            () -> new Attempt(setup)
                                    .perform(check.method(), invocation.target(), invocation.arguments()))
                    .orElse(null);
            if (ending == null) {
                if (!addStandIns(standIns, suspects, suspect -> true, check)) {
                    exhausted.add(check.questionKey());
                }
            } else if (ending.stop() == null) {
                standIns.keySet()
                        .removeIf(unused ->
                                !ending.reached().get(unused.index()) && !alreadyNeeded.contains(unused.name()));
                return new Findings.Verdict(null, names(standIns.keySet()));
            } else if (!addReached(standIns, suspects, ending.reached(), check)) {
                return new Findings.Verdict(explain(check, setup, ending, ending.stop()), List.of());
            }
        }
        String sentence = new Wording(exercise, settings.language()).get(Outcome.EXHAUSTED.name());
        return new Findings.Verdict(Failure.of(Outcome.EXHAUSTED, sentence), List.of());
    }

    /**
     * The methods with a stand-in that come before a question, and are not known to be right. The fixed order keeps
     * two methods from vouching for each other.
     */
    private List<Declaration> suspects(ExerciseSpec exercise, String question) {
        return rubric.before(exercise, question).stream()
                .filter(declaration -> !sound.getOrDefault(declaration.questionKey(), false)
                        && declaration.standInFor(question).isPresent())
                .toList();
    }

    /** A method that was not graded in this run is only suspected once those known to be faulty are out of the way. */
    private boolean addReached(
            Map<Declaration, Method> standIns, List<Declaration> suspects, BitSet reached, CheckSpec check) {
        Predicate<Declaration> wasReached = suspect -> reached.get(suspect.index());
        return addStandIns(
                        standIns, suspects, wasReached.and(suspect -> sound.containsKey(suspect.questionKey())), check)
                || addStandIns(standIns, suspects, wasReached, check);
    }

    private static boolean addStandIns(
            Map<Declaration, Method> standIns,
            List<Declaration> suspects,
            Predicate<Declaration> blamed,
            CheckSpec check) {
        int before = standIns.size();
        for (Declaration suspect : suspects) {
            if (blamed.test(suspect)) {
                standIns.put(suspect, suspect.standInFor(check.question()).orElseThrow());
            }
        }
        return standIns.size() > before;
    }

    private Failure explain(CheckSpec check, Attempt.Setup setup, Attempt.Ending ending, Error stop) {
        Failure failure = missing(setup, stop).orElseGet(() -> new Explanation(setup).of(stop, ending.input()));
        List<Declaration> others = setup.program().declarations().stream()
                .filter(declaration -> ending.reached().get(declaration.index())
                        && !setup.standIns().containsKey(declaration)
                        && !declaration.questionKey().equals(check.questionKey()))
                .toList();
        knockOns.note(check, others, setup.standIns().keySet());
        Optional<String> culprit = culprit(check, stop, others);
        if (culprit.isPresent()) {
            return failure.through(culprit.get()).hinting(null);
        }
        return failure.hinting(hints.find(check, setup, ending, failure));
    }

    /** What the compiler found in place of a method that has no question of its own to say so. */
    private Optional<Failure> missing(Attempt.Setup setup, Error stop) {
        return setup.exercise().declarations().stream()
                .filter(declaration -> stop instanceof Stop named
                        && named.outcome() == Outcome.WRONG_DECLARATION
                        && named.detail().equals(declaration.sourceName()))
                .flatMap(declaration -> Stream.ofNullable(build.unusable().get(declaration.questionKey())))
                .findFirst();
    }

    /** Another method of the student's, or an enum, through which the check failed. */
    private Optional<String> culprit(CheckSpec check, Error end, List<Declaration> others) {
        if (end instanceof Stop stop
                && List.of(Outcome.NOT_WRITTEN, Outcome.DOES_NOT_COMPILE, Outcome.WRONG_DECLARATION)
                        .contains(stop.outcome())) {
            return Optional.of(stop.detail()).filter(method -> !method.equals(check.question()));
        }
        Stream<String> methods = others.stream().filter(this::isFaulty).map(Declaration::name);
        Stream<String> enums =
                check.after().stream().filter(question -> !sound.getOrDefault(check.exercise() + "/" + question, true));
        return Stream.concat(methods, enums).findFirst();
    }

    private boolean isFaulty(Declaration declaration) {
        return !sound.getOrDefault(declaration.questionKey(), true);
    }

    private static List<String> names(Set<Declaration> declarations) {
        return declarations.stream()
                .sorted(Comparator.comparing(Declaration::index))
                .map(Declaration::name)
                .toList();
    }
}
