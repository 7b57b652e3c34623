package grader.session;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toSet;

import grader.results.Failure;
import grader.results.Outcome;
import grader.rubric.CheckSpec;
import grader.rubric.Declaration;
import grader.rubric.ExerciseSpec;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.objectweb.asm.Type;

/** Gives each check its verdict. One that fails through a faulty method of the student's is run again with a stand-in. */
final class Judge {
    /** A method that ends in any other way has no effects worth keeping, and would only stop the program again. */
    private static final Set<Outcome> RETURNS = Set.of(Outcome.WRONG_ANSWER, Outcome.EXCEPTION);

    private final Session session;
    private final Map<String, Ending> endings = new LinkedHashMap<>();
    private final Map<String, List<Ending>> byQuestion = new HashMap<>();

    /** The program and the stand-ins with which a check ended. */
    record Conditions(LoadedProgram program, StandIns standIns) {}

    Judge(Session session) {
        this.session = session;
    }

    Map<String, Findings.Verdict> verdicts() {
        List<CheckSpec> checks = session.rubric().checks();
        session.byProgram(checks)
                .forEach(
                        (program, group) -> endings.putAll(new Launch(program, group, this::aheadOfTime, false).run()));
        var verdicts = new LinkedHashMap<String, Findings.Verdict>();
        if (session.settings().onlyCase() != null) {
            endings.forEach((key, ending) -> verdicts.put(key, ending.verdict()));
            return verdicts;
        }
        var conditions = new HashMap<CheckSpec, Conditions>();
        List<CheckSpec> ended = checks.stream()
                .filter(check -> endings.containsKey(check.key()))
                .toList();
        ended.forEach(check -> conditions.put(check, settle(check)));
        var blame = new KnockOns(session, endings, conditions);
        var hints = new Hints(session);
        for (CheckSpec check : ended) {
            Ending ending = requireNonNull(endings.get(check.key()));
            Conditions under = requireNonNull(conditions.get(check));
            Failure failure = ending.failure();
            if (failure == null) {
                verdicts.put(check.key(), ending.verdict().with(namesOfUsed(check, under, ending)));
            } else {
                Failure explained = blame.culpritOf(check)
                        .map(culprit -> failure.through(culprit).hinting(null))
                        .orElseGet(() -> failure.hinting(hints.find(check, under, ending, failure)));
                verdicts.put(check.key(), ending.verdict().with(explained));
            }
        }
        new Suspects(session, endings, conditions, verdicts).addToVerdicts();
        return verdicts;
    }

    /** A method that used up time or memory is replaced from the start: seeing it again in each caller takes seconds. */
    private StandIns aheadOfTime(CheckSpec check) {
        Set<String> exhausted = session.watch().exhausted();
        return exhausted.isEmpty()
                ? StandIns.NONE
                : new StandIns(
                        suspects(check)
                                .filter(method ->
                                        exhausted.stream().anyMatch(key -> key.startsWith(method.questionKey() + '/')))
                                .collect(toSet()),
                        Set.of());
    }

    /** Checks are settled in the order of grading, so the verdicts on the methods that one leans on are final. */
    private Conditions settle(CheckSpec check) {
        var under = new Conditions(session.programOf(check), aheadOfTime(check));
        Ending first = requireNonNull(endings.get(check.key()));
        Ending ending = first;
        while (!ending.passed()) {
            Conditions next = withMoreHelp(check, under, ending);
            if (next.equals(under)) {
                break;
            }
            under = next;
            ending = launch(check, under);
            StandIns.Effects effects = ending.traces().effects();
            if (!ending.passed()
                    && (effects.running != null || effects.calledAWatcher != null || ending.is(Outcome.EXHAUSTED))
                    && !under.standIns().alsoOwn().isEmpty()) {
                // The faulty method's own code had a hand in this failure.
                var alone = new Conditions(under.program(), under.standIns().withoutOwnCode());
                Ending without = launch(check, alone);
                if (without.passed() || effects.calledAWatcher == null) {
                    under = alone;
                    ending = without;
                } else {
                    // The program counts on what that method calls: only its own run says what it does.
                    under = new Conditions(under.program(), StandIns.NONE);
                    ending = first;
                    break;
                }
            }
        }
        endings.put(check.key(), ending);
        byQuestion.computeIfAbsent(check.questionKey(), _ -> new ArrayList<>()).add(ending);
        return under;
    }

    private Ending launch(CheckSpec check, Conditions under) {
        return requireNonNull(new Launch(under.program(), List.of(check), _ -> under.standIns(), false)
                .run()
                .get(check.key()));
    }

    /** A method that was not graded in this run is only suspected once those known to be faulty are out of the way. */
    private Conditions withMoreHelp(CheckSpec check, Conditions under, Ending ending) {
        List<Declaration> reached = suspects(check)
                .filter(method -> !isSound(method.questionKey())
                        && !under.standIns().methods().contains(method))
                .filter(method -> ending.is(Outcome.EXHAUSTED)
                        || ending.traces().reached().contains(method))
                .toList();
        List<Declaration> faulty = reached.stream()
                .filter(method -> byQuestion.containsKey(method.questionKey()))
                .toList();
        if (reached.isEmpty()) {
            return ending.end() == null || under.program() != session.programOf(check)
                    ? under
                    : new Conditions(
                            EnumOrder.putRight(under.program(), check, question -> !isSound(question))
                                    .orElse(under.program()),
                            under.standIns());
        }
        var methods = new HashSet<>(under.standIns().methods());
        var alsoOwn = new HashSet<>(under.standIns().alsoOwn());
        methods.addAll(faulty.isEmpty() ? reached : faulty);
        faulty.stream().filter(this::keepsItsEffects).forEach(alsoOwn::add);
        return new Conditions(under.program(), new StandIns(methods, alsoOwn));
    }

    private Stream<Declaration> suspects(CheckSpec check) {
        ExerciseSpec exercise = session.exerciseOf(check);
        return session.rubric().before(check).stream()
                .filter(method -> method.standsInFor(check.question()))
                .filter(method -> exercise.view() == null
                        ? session.rubric().exercise(method.exercise()).view() == null
                        : exercise.classes().contains(method.target().owner()));
    }

    private boolean isSound(String questionKey) {
        return byQuestion.containsKey(questionKey)
                && byQuestion.get(questionKey).stream().allMatch(Ending::passed);
    }

    /** Running a method twice is harmless if it reads nothing and only changes arrays, which can be put back. */
    private boolean keepsItsEffects(Declaration method) {
        return session.rubric().exercise(method.exercise()).view() != null
                && method.target().kind() == grader.rewrite.Target.Kind.STATIC
                && Arrays.stream(Type.getArgumentTypes(method.target().descriptor()))
                        .allMatch(type -> type.getSort() != Type.OBJECT || type.equals(Type.getType(String.class)))
                && byQuestion.getOrDefault(method.questionKey(), List.of()).stream()
                        .allMatch(ending -> !ending.traces().typed()
                                && (ending.passed() || RETURNS.stream().anyMatch(ending::is)));
    }

    private List<String> namesOfUsed(CheckSpec check, Conditions under, Ending ending) {
        Stream<String> methods = session.lab().declarations().stream()
                .filter(method -> under.standIns().methods().contains(method)
                        && ending.traces().reached().contains(method))
                .map(Declaration::name);
        Stream<String> enums = check.after().stream()
                .filter(name -> under.program() != session.programOf(check) && !isSound(check.exercise() + '/' + name));
        return Stream.concat(enums, methods).toList();
    }
}
