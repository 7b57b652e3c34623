package grader.machine.jdk;

/** The twin of {@code Toolkit}, for what only decorates a program. */
public final class SimToolkit {
    private SimToolkit() {}

    public static SimToolkit getDefaultToolkit() {
        return new SimToolkit();
    }

    public void beep() {}

    public void sync() {}
}
