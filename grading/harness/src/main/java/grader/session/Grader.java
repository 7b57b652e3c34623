package grader.session;

import grader.compile.Build;
import grader.compile.Builder;
import grader.compile.Steps;
import grader.rubric.Rubric;
import grader.source.SourceFile;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.function.BiFunction;
import java.util.function.Consumer;

/** Grades one submission after another. */
public final class Grader {
    private final Consumer<String> onExhausted;
    private final Supervisor supervisor = new Supervisor();
    private final Builder builder = new Builder();
    private final Map<Long, CompletableFuture<Cases>> casesBySeed = new HashMap<>();

    /**
     * @param onExhausted told the key of a step that used up time or memory inside the JDK. The JVM is then unfit, so a
     *     worker halts there; if it returns, grading starts again without that step.
     */
    public Grader(Consumer<String> onExhausted) {
        this.onExhausted = onExhausted;
    }

    /**
     * Any exception is the grader's fault, not the student's.
     *
     * @param files all the Java files of a submission
     * @param exhaustedSteps the keys of the steps that fail without running
     */
    public Findings grade(List<SourceFile> files, Settings settings, Set<String> exhaustedSteps) {
        return grade(
                (rubric, steps) -> RubricBlueprint.build(builder, files, rubric, settings.language(), steps),
                settings,
                exhaustedSteps);
    }

    /** Grades classes that are compiled already, such as a mutant's. */
    public Findings grade(Build build, Settings settings) {
        return grade((rubric, steps) -> build, settings, Set.of());
    }

    private Findings grade(BiFunction<Rubric, Steps, Build> compile, Settings settings, Set<String> exhaustedSteps) {
        // Worked out while the first submission compiles.
        CompletableFuture<Cases> cases = casesBySeed.computeIfAbsent(
                settings.seed(), seed -> CompletableFuture.supplyAsync(() -> Cases.record(seed)));
        var exhausted = new HashSet<>(exhaustedSteps);
        while (true) {
            Steps steps = supervisor.steps(Set.copyOf(exhausted));
            try {
                return supervisor.host(() -> {
                    var session = new Session(compile, settings, steps);
                    session.runAll(cases.join());
                    return session.findings();
                });
            } catch (Supervisor.Exhausted givenUp) {
                onExhausted.accept(givenUp.step());
                exhausted.add(givenUp.step());
            }
        }
    }
}
