package grader.session;

import grader.compile.Build;
import grader.lab.Lab;
import grader.source.SourceFile;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TimeZone;
import java.util.function.Consumer;
import java.util.function.Function;

/** Grades one submission of a lab after another. */
public final class Grader {
    private final LoadedLab lab;
    private final Consumer<String> onExhausted;
    private final Supervisor supervisor = new Supervisor();

    /**
     * @param onExhausted told the key of a step that used up time or memory inside the JDK. The JVM is then unfit, so a
     *     worker halts there; if it returns, grading starts again without that step.
     */
    public Grader(Lab lab, Consumer<String> onExhausted) {
        this.lab = new LoadedLab(lab);
        this.onExhausted = onExhausted;
    }

    /**
     * Any exception is the grader's fault, not the student's.
     *
     * @param files all the Java files of a submission
     * @param exhaustedSteps the keys of the steps that fail without running
     */
    public Findings grade(List<SourceFile> files, Settings settings, Set<String> exhaustedSteps) {
        return supervised(exhaustedSteps, watch -> new Session(lab, files, Map.of(), settings, watch).grade());
    }

    /**
     * Runs the tests on a solution some of whose classes are replaced, and stops at the first that fails.
     *
     * @param mutated class files by internal name
     */
    public Findings tryMutant(
            List<SourceFile> files, Map<String, byte[]> mutated, Settings settings, Set<String> exhaustedSteps) {
        return supervised(exhaustedSteps, watch -> new Session(lab, files, mutated, settings, watch).untilFailure());
    }

    /** The classes that a submission compiles to. None of them runs. */
    public Build compile(List<SourceFile> files, Settings settings) {
        return supervised(Set.of(), watch -> lab.build(files, settings, watch));
    }

    private <T> T supervised(Set<String> exhaustedSteps, Function<Supervisor.Watch, T> work) {
        var exhausted = new HashSet<>(exhaustedSteps);
        Locale locale = Locale.getDefault();
        TimeZone zone = TimeZone.getDefault();
        // Student code formats numbers and dates with the defaults of the JVM, as a worker has them.
        Locale.setDefault(Locale.US);
        TimeZone.setDefault(TimeZone.getTimeZone("UTC"));
        try {
            while (true) {
                Supervisor.Watch watch = supervisor.watch(Set.copyOf(exhausted));
                try {
                    return supervisor.host(() -> work.apply(watch));
                } catch (Supervisor.Exhausted givenUp) {
                    onExhausted.accept(givenUp.step());
                    exhausted.add(givenUp.step());
                }
            }
        } finally {
            Locale.setDefault(locale);
            TimeZone.setDefault(zone);
        }
    }
}
