package grader.session;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toSet;

import grader.machine.Stop;
import grader.results.Failure;
import grader.results.Outcome;
import grader.rubric.CheckSpec;
import grader.rubric.Declaration;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;

/** Names what to fix first: another method of the student's, or an enum, through which a check failed. */
final class KnockOns {
    private static final Set<Outcome> UNAVAILABLE =
            Set.of(Outcome.NOT_WRITTEN, Outcome.DOES_NOT_COMPILE, Outcome.WRONG_DECLARATION);

    private final Session session;
    private final Map<String, Ending> endings;
    private final Map<CheckSpec, Judge.Conditions> conditions;

    /** For each question that failed, the questions of the methods that its failed checks went through. */
    private final Map<String, Set<String>> failedThrough = new HashMap<>();

    KnockOns(Session session, Map<String, Ending> endings, Map<CheckSpec, Judge.Conditions> conditions) {
        this.session = session;
        this.endings = endings;
        this.conditions = conditions;
        for (CheckSpec check : conditions.keySet()) {
            Ending ending = requireNonNull(endings.get(check.key()));
            if (!ending.passed()) {
                Set<String> through = failedThrough.computeIfAbsent(check.questionKey(), _ -> new HashSet<>());
                ending.traces().reached().forEach(method -> through.add(method.questionKey()));
            }
        }
    }

    Optional<String> culpritOf(CheckSpec check) {
        Ending ending = requireNonNull(endings.get(check.key()));
        Failure failure = requireNonNull(ending.failure());
        if (session.exerciseOf(check).view() == null || ending.end() == null) {
            return Optional.ofNullable(failure.fixFirst());
        }
        if (ending.end() instanceof Stop stop && UNAVAILABLE.contains(stop.outcome())) {
            return Optional.of(stop.detail()).filter(method -> !method.equals(check.question()));
        }
        Judge.Conditions under = requireNonNull(conditions.get(check));
        List<Declaration> ran = session.lab().declarations().stream()
                .filter(method -> ending.traces().reached().contains(method)
                        && !under.standIns().methods().contains(method))
                .toList();
        List<Declaration> earlier = session.rubric().before(check);
        // Two methods that fail through each other blame neither, unless the order of grading tells them apart.
        Stream<String> methods = ran.stream()
                .filter(method -> !method.questionKey().equals(check.questionKey())
                        && failedThrough.containsKey(method.questionKey()))
                .filter(method -> earlier.contains(method)
                        || !failedThrough
                                .getOrDefault(method.questionKey(), Set.of())
                                .contains(check.questionKey()))
                .map(Declaration::name);
        Stream<String> enums = check.after().stream()
                .filter(name -> failedThrough.containsKey(check.exercise() + '/' + name))
                .filter(name -> EnumOrder.misnumbers(under.program(), check, name)
                        && uses(under.program(), ran, EnumOrder.nameOf(under.program(), check, name)));
        return Stream.concat(methods, enums).findFirst();
    }

    /** Whether those methods, the helpers that they call or the fields of their class name that type. */
    private boolean uses(LoadedProgram program, List<Declaration> methods, String type) {
        Set<String> asked = session.lab().declarations().stream()
                .map(method -> method.target().name())
                .collect(toSet());
        var queue = new ArrayDeque<List<String>>();
        methods.forEach(method ->
                queue.add(List.of(method.target().owner(), method.target().name())));
        var seen = new HashSet<List<String>>();
        while (!queue.isEmpty()) {
            List<String> next = queue.remove();
            if (next.getFirst().equals(type)) {
                return true;
            }
            if (seen.add(next)) {
                program.forViews().original(next.getFirst()).stream()
                        .flatMap(owner -> owner.methods.stream())
                        .filter(method -> method.name.equals(next.getLast())
                                || method.name.startsWith("lambda$" + next.getLast() + '$'))
                        .flatMap(method -> Arrays.stream(method.instructions.toArray()))
                        .forEach(instruction -> {
                            if (instruction instanceof MethodInsnNode call && !asked.contains(call.name)) {
                                queue.add(List.of(call.owner, call.name));
                            } else if (instruction instanceof FieldInsnNode field) {
                                queue.add(List.of(field.owner, "<clinit>"));
                            }
                        });
            }
        }
        return false;
    }
}
