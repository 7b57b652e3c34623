package grader.compile;

import grader.compile.MemoryFiles.Source;
import grader.results.Outcome;
import grader.rubric.ClassPath;
import grader.rubric.ExerciseSpec;
import grader.rubric.Rubric;
import grader.source.Selection;
import grader.source.SourceFile;
import grader.text.Language;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicReference;
import org.jspecify.annotations.Nullable;

/**
 * Compiles submissions, one at a time, so that an error costs as little as it can. Work that compiles takes one run of
 * javac for all its exercises. They are compiled one by one if their helpers clash, or if that run is given up.
 */
public final class Builder {
    private static final int MOST_ROUNDS = 200;

    private final Map<List<Class<?>>, Map<String, byte[]>> givenClasses = new ConcurrentHashMap<>();
    private final AtomicReference<@Nullable Javac> idle = new AtomicReference<>();

    /** Whether this JVM has a compiler. */
    public static boolean isAvailable() {
        return ModuleLayer.boot().findModule("jdk.compiler").isPresent();
    }

    /** @param files all the Java files of one submission, in any order */
    public Build build(List<SourceFile> files, Rubric rubric, Language language, Steps steps) {
        var wording = new Wording(language);
        return steps.run("select", () -> new Selection(files, rubric, language))
                .map(selection -> build(selection, rubric, wording, steps))
                .orElseGet(() -> Assembly.nothing(rubric, wording.failure(Outcome.EXHAUSTED, "tooMuchCode")));
    }

    private Build build(Selection selection, Rubric rubric, Wording wording, Steps steps) {
        var assembly = new Assembly(selection, wording);
        Map<String, byte[]> given = givenClasses.computeIfAbsent(rubric.given(), Builder::read);
        var absent = new LinkedHashMap<>(selection.absent());
        List<ExerciseSpec> present = rubric.withNeeded().stream()
                .filter(exercise -> !absent.containsKey(exercise))
                .toList();
        List<ExerciseSpec> alone = present;
        if (present.size() > 1 && selection.canShareCompilation()) {
            var group = new Group(selection.unitsOf(present, List.of()), absent, wording);
            Optional<Attempt> attempt = compile(group, "compile", given, steps);
            attempt.ifPresent(last -> assembly.settle(present, group, last));
            alone = attempt.isPresent() ? List.of() : present;
        }
        for (ExerciseSpec exercise : alone) {
            var roots = new ArrayList<>(List.of(exercise));
            present.stream().filter(exercise::needs).forEach(roots::add);
            var group = new Group(selection.unitsOf(roots, absent.keySet()), absent, wording);
            compile(group, "compile:" + exercise.id(), given, steps)
                    .ifPresent(last -> assembly.settle(List.of(exercise), group, last));
            if (!assembly.isSettled(exercise)) {
                absent.put(exercise, wording.failure(Outcome.EXHAUSTED, "exhausted", exercise.simpleName()));
            }
        }
        absent.forEach(assembly::lose);
        return assembly.build(rubric.exercises());
    }

    /** The last attempt, which has no error; nothing if javac was given up. */
    private Optional<Attempt> compile(Group group, String key, Map<String, byte[]> given, Steps steps) {
        for (int round = 1; round <= MOST_ROUNDS; round++) {
            if (group.compiled().isEmpty()) {
                return Optional.of(new Attempt(true, List.of(), List.of(), Map.of(), Map.of(), Map.of()));
            }
            // A compiler whose step does not end well is never taken back: it may still be running, or be in disorder.
            Javac javac = Objects.requireNonNullElseGet(idle.getAndSet(null), Javac::new);
            Optional<Attempt> attempt = steps.run(key + "#" + round, () -> compileAndMend(javac, group, given))
                    .flatMap(ended -> ended);
            attempt.ifPresent(ended -> idle.set(javac));
            if (attempt.isEmpty() || attempt.get().errors().isEmpty()) {
                return attempt;
            }
        }
        return Optional.empty();
    }

    private static Optional<Attempt> compileAndMend(Javac javac, Group group, Map<String, byte[]> given) {
        List<Source> sources = group.compiled().stream().map(Draft::source).toList();
        List<String> inspected = group.declarations().stream()
                .map(owner -> owner.exercise().className())
                .toList();
        Optional<Attempt> attempt = javac.compile(sources, given, inspected);
        attempt.filter(ended -> !ended.errors().isEmpty()).ifPresent(group::mend);
        return attempt;
    }

    private static Map<String, byte[]> read(List<Class<?>> given) {
        var classes = new TreeMap<String, byte[]>();
        for (Class<?> type : given) {
            classes.put(type.getName(), ClassPath.bytesOf(type));
            classes.putAll(read(Arrays.asList(type.getDeclaredClasses())));
        }
        return classes;
    }
}
