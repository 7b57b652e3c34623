package grader.source;

import grader.rubric.ExerciseSpec;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** A class that seems to be an exercise's work, under a name that is not the one asked for. */
record Lookalike(Parsed file, Member type) {
    static Optional<Lookalike> of(ExerciseSpec exercise, List<Parsed> files, Set<String> labClasses) {
        return files.stream()
                .flatMap(file -> file.outline().types().stream().map(type -> new Lookalike(file, type)))
                .filter(other -> !labClasses.contains(other.type.name()) && other.resembles(exercise))
                .findFirst();
    }

    private boolean resembles(ExerciseSpec exercise) {
        int progress = Parsed.written(file.outline(), type, exercise);
        boolean isNamedAlike = type.name().equalsIgnoreCase(exercise.simpleName())
                || file.file().name().equalsIgnoreCase(exercise.simpleName() + ".java");
        return isNamedAlike
                ? progress > 0
                : progress > 1 && 2 * progress >= exercise.questions().size();
    }
}
