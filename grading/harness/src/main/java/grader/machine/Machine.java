package grader.machine;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/** All that one run of a student's program can see or spend. Rewritten code finds it through its thread. */
public final class Machine {
    private final Meter meter;
    private final Screen screen;
    private final Keyboard keyboard;
    private final Chance chance;
    private final VirtualClock clock;
    private final Calls calls;
    private final Probes probes;
    private final Tasks tasks;
    private final Disk disk = new Disk();
    private final Map<String, String> properties = new ConcurrentHashMap<>();
    private boolean inCall;
    private boolean runsTests;

    public Machine(long seed, List<Place> methods, int declarations, Probes probes) {
        meter = new Meter(methods);
        screen = new Screen(meter);
        clock = new VirtualClock(seed);
        tasks = new Tasks(meter, clock);
        keyboard = new Keyboard(meter, screen, clock);
        chance = new Chance(seed, clock);
        calls = new Calls(declarations);
        this.probes = probes;
    }

    /** Fails on a thread that neither grades nor was started by a test, so no student code runs there: no finalizer. */
    public static Machine current() {
        return requireNonNull(
                Thread.currentThread() instanceof MachineThread thread ? thread.machine : MachineThread.OF_TESTS.get());
    }

    /**
     * Starts a plain test, with a whole budget, an empty screen and keyboard, and luck of its own. The rest stays as the last test
     * left it, as in the JVM of plain JUnit.
     */
    public void beginTest(long steps, long luck) {
        beginCall(steps);
        meter.armForTest(steps);
        chance.reseed(luck);
        runsTests = true;
        keyboard.forget();
        screen.widenForTest();
        MachineThread.OF_TESTS.set(this);
    }

    /** Lifts a stop, so that a test can clean up after it. The caller keeps the stop. */
    public void resume(long steps) {
        tasks.forget();
        meter.armForTest(steps);
    }

    /** Makes this the machine of the current thread, with a whole budget and an empty screen. */
    public void beginCall(long steps) {
        var thread = (MachineThread) Thread.currentThread();
        thread.machine = this;
        thread.meter = meter;
        thread.calls++;
        if (meter.stop() != null) {
            tasks.forget();
        }
        meter.arm(steps);
        screen.clear();
        clock.rest();
        keyboard.rest();
        inCall = true;
    }

    public void endCall() {
        inCall = false;
    }

    /** Whether plain tests run on it, rather than the calls of a view. */
    public boolean runsTests() {
        return runsTests;
    }

    public boolean isInCall() {
        return inCall;
    }

    public Meter meter() {
        return meter;
    }

    public Screen screen() {
        return screen;
    }

    public Keyboard keyboard() {
        return keyboard;
    }

    public Chance chance() {
        return chance;
    }

    public VirtualClock clock() {
        return clock;
    }

    public Calls calls() {
        return calls;
    }

    public Tasks tasks() {
        return tasks;
    }

    public Disk disk() {
        return disk;
    }

    /** The system properties that the program, or its tests, have set. */
    public Map<String, String> properties() {
        return properties;
    }

    Probes probes() {
        return probes;
    }
}
