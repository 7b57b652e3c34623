package grader.machine;

import static java.util.Objects.requireNonNull;

import java.util.List;

/** All that one run of a student's program can see or spend. Rewritten code finds it through its thread. */
public final class Machine {
    private final Meter meter;
    private final Screen screen;
    private final Keyboard keyboard;
    private final Chance chance;
    private final VirtualClock clock;
    private final Calls calls;
    private final Probes probes;
    private boolean inCall;

    public Machine(long seed, List<Place> methods, int declarations, Probes probes) {
        meter = new Meter(methods);
        screen = new Screen(meter);
        clock = new VirtualClock(seed);
        keyboard = new Keyboard(meter, screen, clock);
        chance = new Chance(seed, clock);
        calls = new Calls(declarations);
        this.probes = probes;
    }

    /** Fails on any thread but a {@link MachineThread}, so no student code runs on one, a finalizer included. */
    public static Machine current() {
        return requireNonNull(((MachineThread) Thread.currentThread()).machine);
    }

    /** Makes this the machine of the current thread, with a whole budget and an empty screen. */
    public void beginCall(long steps) {
        var thread = (MachineThread) Thread.currentThread();
        thread.machine = this;
        thread.meter = meter;
        thread.calls++;
        meter.arm(steps);
        screen.clear();
        clock.rest();
        keyboard.rest();
        inCall = true;
    }

    public void endCall() {
        inCall = false;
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

    Probes probes() {
        return probes;
    }
}
