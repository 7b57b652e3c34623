package grader.machine.jdk;

import grader.machine.threads.SimThread;
import java.util.List;

/** The twin of {@link Runtime}. */
public final class SimRuntime {
    private static final long MEMORY = 256L << 20;

    private SimRuntime() {}

    public static SimRuntime getRuntime() {
        return new SimRuntime();
    }

    public SimProcess exec(String command) {
        return SimProcess.start(List.of(command));
    }

    public SimProcess exec(String[] command) {
        return SimProcess.start(List.of(command));
    }

    public void exit(int status) {
        SystemShims.exit(status);
    }

    public void halt(int status) {
        SystemShims.exit(status);
    }

    /** The program's end is the end of a check, after which nothing of it runs. */
    public void addShutdownHook(SimThread hook) {}

    public void gc() {}

    public int availableProcessors() {
        return 1;
    }

    public long maxMemory() {
        return MEMORY;
    }

    public long totalMemory() {
        return MEMORY;
    }

    public long freeMemory() {
        return MEMORY / 2;
    }
}
