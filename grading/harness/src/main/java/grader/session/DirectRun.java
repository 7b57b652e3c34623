package grader.session;

import grader.lab.LabLoader;
import grader.lab.LabSettings;
import grader.machine.Machine;
import grader.machine.Stop;
import grader.results.Outcome;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The student's program and the tests that call it directly, for one launch. As in the JVM of plain JUnit, static
 * fields and {@code System.out} last from one test to the next.
 */
final class DirectRun implements AutoCloseable {
    private final LoadedProgram program;
    private final @Nullable LabLoader libraries;
    private final ClassLoader loader;
    private Machine machine;
    private final long mostSteps;
    private long effort;
    private @Nullable Error brokeAClass;

    DirectRun(LoadedProgram program) {
        this.program = program;
        LoadedLab lab = program.session().lab();
        LabSettings settings = lab.lab().index().settings();
        mostSteps = settings.longer().values().stream().reduce(settings.steps(), Math::max);
        libraries = lab.ownLoader().orElse(null);
        loader = program.withTests().newLoader(libraries == null ? lab.loader() : libraries);
        machine = newMachine();
        arm(0, mostSteps);
    }

    private Machine newMachine() {
        Machine made =
                program.withTests().newMachine(program.session().settings().seed());
        made.disk().fill(program.session().lab().resources(false));
        return made;
    }

    /** The same classes on a new machine. A program that holds variants then starts its static fields again. */
    DirectRun afresh() {
        endThreads();
        machine = newMachine();
        return this;
    }

    /** Threads that a test left running end at their next step. */
    private void endThreads() {
        machine.meter().halt(new Stop(Outcome.EXITED, "", List.of()));
    }

    LoadedProgram program() {
        return program;
    }

    ClassLoader loader() {
        return loader;
    }

    Machine machine() {
        return machine;
    }

    /** A whole budget, for a test or for what JUnit runs between two. */
    void arm(long luck, long steps) {
        effort = Math.max(effort, machine.meter().effort());
        machine.calls().reset();
        machine.beginTest(steps, luck);
    }

    void resume() {
        machine.resume(mostSteps);
    }

    /** The largest budget of any test, which their set-up gets too. */
    long mostSteps() {
        return mostSteps;
    }

    /** The greatest effort since the last test, whose set-up is thus counted with it. */
    long takeEffort() {
        long greatest = Math.max(effort, machine.meter().effort());
        effort = 0;
        machine.resume(mostSteps);
        return greatest;
    }

    /** The JVM runs a static initialiser once, and then only says that it failed: later tests get the first reason. */
    Error firstCauseOf(Error end) {
        if (end instanceof Thrown thrown && thrown.is(NoClassDefFoundError.class) && brokeAClass != null) {
            return brokeAClass;
        }
        if (Thrown.isInInitialiser(Thrown.stackOf(end))) {
            brokeAClass = end;
        }
        return end;
    }

    @Override
    public void close() {
        endThreads();
        try {
            if (libraries != null) {
                libraries.close();
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
