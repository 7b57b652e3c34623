package grader.session;

import static java.util.Objects.requireNonNull;

import grader.compile.Build;
import grader.compile.Program;
import grader.results.GradedSource;
import grader.rewrite.Coverage;
import grader.rubric.ExerciseSpec;
import grader.rubric.Rubric;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;

/** The programs of a submission, each rewritten when a check first needs it. */
final class Programs {
    private final Build build;
    private final Rubric rubric;
    private final Map<Program, LoadedProgram> loaded = new IdentityHashMap<>();

    Programs(Build build, Rubric rubric) {
        this.build = build;
        this.rubric = rubric;
    }

    LoadedProgram of(ExerciseSpec exercise) {
        return loaded.computeIfAbsent(
                requireNonNull(build.programs().get(exercise.id())), program -> new LoadedProgram(program, rubric));
    }

    List<GradedSource> coverage() {
        var byPath = new HashMap<String, Coverage>();
        loaded.forEach((program, rewritten) -> program.origins()
                .forEach((className, file) -> rewritten
                        .image()
                        .addCoverage(className, byPath.computeIfAbsent(file.path(), path -> new Coverage()))));
        return build.sources().stream()
                .map(file -> byPath.getOrDefault(file.path(), new Coverage()).of(file))
                .toList();
    }
}
