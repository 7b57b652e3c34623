package grader.machine.jdk;

import grader.machine.Machine;

/** The twin of {@link Thread}: the program's only thread, which can sleep. No other can be made. */
public class SimThread {
    private static final SimThread MAIN = new SimThread();

    private SimThread() {}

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

    public static void yield() {}

    public static void onSpinWait() {}

    public static boolean interrupted() {
        return false;
    }

    public void interrupt() {}

    public boolean isInterrupted() {
        return false;
    }

    public String getName() {
        return "main";
    }
}
