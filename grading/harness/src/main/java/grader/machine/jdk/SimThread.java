package grader.machine.jdk;

import grader.machine.Machine;
import java.time.Duration;
import java.util.concurrent.TimeUnit;

/** The twin of {@link Thread}. The program's only thread can sleep; others can be made, but never started. */
public class SimThread implements Runnable {
    private static final SimThread MAIN = new SimThread();

    private final Runnable task;

    public SimThread() {
        this(() -> {});
    }

    public SimThread(Runnable task) {
        this.task = task;
    }

    public SimThread(Runnable task, String name) {
        this(task);
    }

    public static SimThread currentThread() {
        return MAIN;
    }

    public static void sleep(long millis) {
        if (millis < 0) {
            throw new IllegalArgumentException("timeout value is negative");
        }
        Machine.current().clock().sleep(millis);
    }

    public static void sleep(long millis, int nanos) {
        sleep(millis);
    }

    public static void sleep(Duration duration) {
        TimeShims.sleep(TimeUnit.NANOSECONDS, TimeUnit.NANOSECONDS.convert(duration));
    }

    public static void yield() {}

    public static void onSpinWait() {}

    public static boolean interrupted() {
        return false;
    }

    @Override
    public void run() {
        task.run();
    }

    public void setDaemon(boolean daemon) {}

    public void interrupt() {}

    public boolean isInterrupted() {
        return false;
    }

    public String getName() {
        return "main";
    }
}
