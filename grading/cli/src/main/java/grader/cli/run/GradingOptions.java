package grader.cli.run;

import com.sun.management.OperatingSystemMXBean;
import grader.cli.UserError;
import grader.cli.worker.Workers;
import grader.rubric.Rubric;
import grader.rubric.UnknownExerciseException;
import grader.text.Messages;
import java.lang.management.ManagementFactory;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options that {@code run} and {@code check} share. */
final class GradingOptions {
    private static final long BYTES_PER_WORKER = 600L << 20;
    private static final int MOST_BY_DEFAULT = 16;
    private static final int MOST = 256;

    @Option(
            names = "--exercise",
            paramLabel = "ID",
            split = ",",
            description = "Grade only these exercises; totals follow (default: all).")
    private List<String> exercises = new ArrayList<>();

    @Option(
            names = "--jobs",
            paramLabel = "N",
            description =
                    "Submissions to grade at once (default: one for each core, as memory allows). Marks do not depend on it.")
    private @Nullable Integer jobs;

    Rubric rubric(Messages messages) {
        try {
            return Rubric.load().only(exercises);
        } catch (UnknownExerciseException e) {
            throw new UserError(messages.get("unknownExercise", e.id(), String.join(", ", e.known())), e);
        }
    }

    Workers startWorkers(Messages messages) {
        if (ModuleLayer.boot().findModule("jdk.compiler").isEmpty()) {
            throw new UserError(messages.get("noCompiler", System.getProperty("java.home")));
        }
        if (jobs() < 1 || jobs() > MOST) {
            throw new UserError(messages.get("badJobs", MOST));
        }
        return new Workers(jobs());
    }

    int jobs() {
        if (jobs == null) {
            long memory = ((OperatingSystemMXBean) ManagementFactory.getOperatingSystemMXBean()).getTotalMemorySize();
            int cores = Math.min(Runtime.getRuntime().availableProcessors(), MOST_BY_DEFAULT);
            jobs = (int) Math.max(1, Math.min(cores, memory / BYTES_PER_WORKER));
        }
        return jobs;
    }
}
