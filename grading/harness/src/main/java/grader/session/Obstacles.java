package grader.session;

import grader.compile.Build;
import grader.results.Failure;
import grader.results.Outcome;
import grader.rubric.CheckSpec;
import grader.rubric.ExerciseSpec;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** Tells the checks that cannot run at all, and why. */
record Obstacles(LoadedProgram program) {
    /** The step for what JUnit runs in a class outside its tests. */
    static String keyOfContainer(String uniqueId) {
        return "in " + uniqueId + '/';
    }

    /** @param step the key under which it would run */
    Optional<Failure> to(CheckSpec check, String step) {
        ExerciseSpec exercise = program.session().exerciseOf(check);
        return (exercise.view() == null ? unlinked(check) : unusable(check, exercise))
                .or(() -> Optional.of(step)
                        .filter(_ -> isExhausted(check, exercise, step))
                        .map(_ -> Failure.of(
                                Outcome.EXHAUSTED, program.session().messages().get(Outcome.EXHAUSTED.name()))));
    }

    /** A question of a view is named after a method or a nested type. */
    private Optional<Failure> unusable(CheckSpec check, ExerciseSpec exercise) {
        Build build = program.session().build();
        String owner = exercise.classes().getFirst();
        Stream<String> members = program.session().lab().declarations().stream()
                .filter(declaration -> declaration.questionKey().equals(check.questionKey()))
                .map(declaration -> declaration.target().name());
        return Optional.ofNullable(build.lost().get(owner))
                .or(() -> Stream.concat(members, Stream.of(check.question()))
                        .flatMap(member -> Stream.ofNullable(build.unusable().get(owner + '#' + member)))
                        .findFirst());
    }

    private Optional<Failure> unlinked(CheckSpec check) {
        Map<String, Failure> removed = program.tests().removed();
        String declaring = check.test().className().replace('.', '/');
        String selected = check.test().selected().replace('.', '/');
        Stream<String> classes = Stream.of(declaring, selected)
                .flatMap(name -> Stream.iterate(
                        name,
                        outer -> !outer.isEmpty(),
                        inner -> inner.substring(0, Math.max(0, inner.lastIndexOf('$')))));
        return Stream.concat(Stream.of(declaring + '#' + check.test().name()), classes)
                .flatMap(key -> Stream.ofNullable(removed.get(key)))
                .findFirst();
    }

    /** Seeing it again takes seconds, so the later checks of a view's question fall with the first. */
    private boolean isExhausted(CheckSpec check, ExerciseSpec exercise, String step) {
        Set<String> exhausted = program.session().watch().exhausted();
        if (exhausted.isEmpty()) {
            return false;
        }
        String rest = step.substring(check.key().length());
        List<CheckSpec> siblings = exercise.question(check.question()).checks();
        String test = keyOfContainer(check.test().uniqueId());
        return exhausted.contains(step)
                || exhausted.contains("")
                || exhausted.stream().anyMatch(key -> key.endsWith("/") && test.startsWith(key))
                || (exercise.view() != null
                        && siblings.stream()
                                .takeWhile(sibling -> !sibling.equals(check))
                                .anyMatch(earlier -> exhausted.contains(earlier.key() + rest)));
    }
}
