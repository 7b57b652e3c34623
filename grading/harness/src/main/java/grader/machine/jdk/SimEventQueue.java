package grader.machine.jdk;

/** The twin of {@code SwingUtilities} and {@code EventQueue}, in which IDEs wrap the body of {@code main}. */
public final class SimEventQueue {
    private SimEventQueue() {}

    public static void invokeLater(Runnable task) {
        task.run();
    }

    public static void invokeAndWait(Runnable task) {
        task.run();
    }
}
