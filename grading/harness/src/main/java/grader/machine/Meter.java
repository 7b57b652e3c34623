package grader.machine;

import grader.results.Outcome;
import java.util.Arrays;
import java.util.Collections;
import java.util.InputMismatchException;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.BooleanSupplier;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * Counts the work of one call: method entries and backward jumps, depth, and bytes allocated. A stop is sticky: it is
 * thrown again at every later step, and read after the call, so no {@code catch} or {@code finally} can swallow it.
 */
public final class Meter {
    /** Deeper than plain {@code java} goes with its default stack. */
    private static final int MAX_DEPTH = 25_000;

    /** Looking at this many frames takes as long as a step is allowed to. */
    private static final int FRAMES_PER_STEP = 64;

    private static final long BYTES_PER_STEP = 128;
    private static final long MAX_BYTES_AT_ONCE = 64L << 20;
    private static final long MAX_BYTES_IN_ALL = 8L << 30;

    /** So far below the heap that a string which doubles never races with it. */
    private static final int MAX_STRING = 32_000_000;

    /** Twice what the screen takes. */
    private static final int MAX_STRING_IN_VIEWS = 4_000_000;

    /** A view's budget is too small to stand for time, and must leave room for a slow right answer. */
    private static final int DISCOUNT_IN_VIEWS = 4;

    /** Making or copying this many bytes takes as long as a step. */
    private static final int BYTES_LIKE_A_STEP = 16;

    /** Filling in a stack trace takes as long as this many ordinary steps. */
    private static final int STEPS_PER_EXCEPTION = 40;

    /**
     * A loop that never gets past a bad input is the commonest that never ends, and the slowest. Right work meets such
     * exceptions once for each line typed, whereas it may catch an index out of bounds for each cell.
     */
    private static final int STEPS_PER_BAD_INPUT = 500;

    private static final int STEPS_PER_FORMAT = 20;

    private final List<Place> methods;
    private final Stamina stamina = new Stamina();

    /** How many ordinary frames a frame of each of the few large methods counts for, by class and name. */
    private final Map<Place, Integer> largeFrames = new ConcurrentHashMap<>();

    private long budget;

    /** Until the end of the budget, or until the next look at a plain test. */
    private long steps;

    /** The rest of a plain test's budget. */
    private long reserve;

    private boolean inPlainTest;
    private long bytesAllowed;
    private long bytes;
    private int entriesToDepthCheck;
    private @Nullable BooleanSupplier watcher;
    private @Nullable LoopFinder loopFinder;
    private @Nullable Error stop;
    private boolean stoppedAnInitialiser;

    Meter(List<Place> methods) {
        this.methods = methods;
    }

    void arm(long newBudget) {
        budget = newBudget;
        steps = newBudget;
        reserve = 0;
        inPlainTest = false;
        bytesAllowed = Math.min(newBudget * BYTES_PER_STEP, Math.max(MAX_BYTES_IN_ALL, newBudget * Long.BYTES));
        bytes = bytesAllowed;
        entriesToDepthCheck = watcher == null ? MAX_DEPTH : 0;
        loopFinder = null;
        stop = null;
    }

    void armForTest(long newBudget) {
        arm(newBudget);
        inPlainTest = true;
        steps = Math.min(newBudget, Stamina.STEPS_BETWEEN_LOOKS);
        reserve = newBudget - steps;
        stamina.beginTest();
    }

    void enter(int method) {
        if (--steps < 0 && !goesOn()) {
            overrun().entered(method);
        }
        if (--entriesToDepthCheck < 0) {
            checkDepth();
        }
    }

    /** Before the entry of a method with so many variables that its calls would overflow the real stack. */
    void enterLarge(int method, int frames) {
        largeFrames.merge(methods.get(method).atLine(0), frames, Math::max);
        entriesToDepthCheck -= frames - 1;
    }

    void loop(int method, int line) {
        if (--steps < 0 && !goesOn()) {
            overrun().looped(method, line);
        }
    }

    /** Asks at each method entry, until the watcher answers that it has seen enough. */
    public void watchEntries(@Nullable BooleanSupplier newWatcher) {
        watcher = newWatcher;
        entriesToDepthCheck = 0;
    }

    /** A step made for the student by the simulated JDK. */
    public void step() {
        if (--steps < 0 && !goesOn()) {
            overrun();
        }
    }

    /** Work that the JDK does for the student, and that takes as long as that many steps. */
    public void charge(long more) {
        steps -= inPlainTest ? more : more / DISCOUNT_IN_VIEWS;
    }

    public void checkString(long length) {
        if (length > (inPlainTest ? MAX_STRING : MAX_STRING_IN_VIEWS)) {
            throw halt(Outcome.TOO_MUCH_MEMORY, "");
        }
    }

    /** A {@code printf} or the like, which takes much longer than a step. */
    public void formatted() {
        steps -= STEPS_PER_FORMAT;
    }

    /** Never throws: javac emits handlers that cover themselves, where a throw would loop for ever. */
    void caught(Throwable thrown) {
        boolean badInput = thrown instanceof InputMismatchException || thrown instanceof NumberFormatException;
        steps -= badInput ? STEPS_PER_BAD_INPUT : STEPS_PER_EXCEPTION;
        noteIfUnfit(thrown);
    }

    /**
     * Stops the program, with an error that retires this JVM, if that one shows that memory or stack ran out in it. The
     * JDK may have hidden that from an earlier program's meter, and left one of its classes broken.
     */
    public void noteIfUnfit(Throwable thrown) {
        if (thrown instanceof VirtualMachineError exhausted) {
            stop = exhausted;
            steps = -1;
        } else if (thrown instanceof NoClassDefFoundError broken && BrokenClasses.isShared(broken)) {
            stop = new InternalError("A class that every program shares could not be initialised");
            steps = -1;
        }
    }

    public void allocate(long size) {
        checkSize(size);
        bytes -= Math.max(size, 0);
        if (bytes < 0) {
            throw halt(Outcome.TOO_MUCH_MEMORY, "");
        }
    }

    public void checkSize(long size) {
        if (size > MAX_BYTES_AT_ONCE) {
            throw halt(Outcome.TOO_MUCH_MEMORY, "");
        }
    }

    /** The size of an element of an array, by the first letter of its type's descriptor. */
    public static int bytesOf(char element) {
        return switch (element) {
            case 'Z', 'B' -> 1;
            case 'C', 'S' -> 2;
            case 'J', 'D' -> 8;
            default -> 4;
        };
    }

    /** Stops the program where it is. The result is to be thrown. */
    public Error halt(Outcome outcome, String detail) {
        return stop != null ? stop : halt(new Stop(outcome, detail, Place.onStack()));
    }

    /** Only the first reason counts. */
    public Error halt(Error reason) {
        if (stop == null) {
            stop = reason;
        }
        steps = -1;
        return stop;
    }

    public void throwIfStopped() {
        if (stop != null) {
            throw stop;
        }
    }

    public @Nullable Error stop() {
        return stop;
    }

    /** Whether a stop may have been thrown out of a static initialiser, whose class can then never be used. */
    public boolean mayHaveBrokenAClass() {
        return stoppedAnInitialiser;
    }

    long spent() {
        return stop == null ? budget - reserve - steps : 0;
    }

    /** The steps made so far, with the bytes allocated counted as steps: what a test's timeout is compared with. */
    public long work() {
        return spent() + (bytesAllowed - bytes) / BYTES_LIKE_A_STEP;
    }

    /** The least budget with which the test under way would have come this far. It varies from run to run. */
    public long effort() {
        return Math.max(Math.max(spent(), stamina.timeAsSteps()), (bytesAllowed - bytes) / Long.BYTES);
    }

    /** Draws on the reserve, unless the test must end. */
    private boolean goesOn() {
        if (stop != null || reserve <= 0) {
            return false;
        }
        Outcome end = stamina.look(spent(), budget);
        if (end == Outcome.TOO_MUCH_MEMORY) {
            List<Place> stack = Place.onStack();
            stamina.noteRunaway(stack);
            throw halt(new Stop(end, "", stack));
        }
        reserve = end == null ? reserve + steps : 0;
        steps = Math.clamp(reserve, 0, Stamina.STEPS_BETWEEN_LOOKS);
        reserve -= steps;
        return steps > 0;
    }

    private LoopFinder overrun() {
        if (stop != null) {
            stoppedAnInitialiser = true; // a catch or a finally runs on, and may be the first to use a class
            throw stop;
        }
        if (loopFinder == null) {
            loopFinder = new LoopFinder(methods);
        }
        if (steps < -LoopFinder.STEPS_TO_WATCH) {
            throw halt(Outcome.OUT_OF_STEPS, loopFinder::blame);
        }
        return loopFinder;
    }

    private Error halt(Outcome outcome, UnaryOperator<List<Place>> blame) {
        StackTraceElement[] trace = new Throwable().getStackTrace();
        stoppedAnInitialiser |=
                Arrays.stream(trace).anyMatch(frame -> frame.getMethodName().equals("<clinit>"));
        List<Place> blamed = blame.apply(Place.in(trace));
        if (outcome == Outcome.OUT_OF_STEPS) {
            stamina.noteRunaway(blamed);
        }
        return halt(new Stop(outcome, "", blamed));
    }

    /** Entries bound the depth from above, so the stack is walked rarely and returns cost nothing. */
    private void checkDepth() {
        int depth = StackWalker.getInstance(StackWalker.Option.RETAIN_CLASS_REFERENCE)
                .walk(frames -> frames.filter(frame -> isStudents(frame.getDeclaringClass()))
                        .mapToInt(this::weight)
                        .sum());
        if (depth > MAX_DEPTH) {
            throw halt(Outcome.ENDLESS_RECURSION, Meter::fromRecursiveCall);
        }
        entriesToDepthCheck = watcher == null || watcher.getAsBoolean() ? MAX_DEPTH - depth : 0;
        // Close to the limit, the walks come often.
        steps -= depth / FRAMES_PER_STEP;
    }

    private int weight(StackWalker.StackFrame frame) {
        return largeFrames.isEmpty()
                ? 1
                : largeFrames.getOrDefault(new Place(frame.getClassName(), frame.getMethodName(), 0), 1);
    }

    private static boolean isStudents(Class<?> type) {
        return type.getClassLoader() != null
                && Place.LOADER.equals(type.getClassLoader().getName());
    }

    private static List<Place> fromRecursiveCall(List<Place> stack) {
        return stack.stream()
                .dropWhile(place -> Collections.frequency(stack, place) == 1)
                .distinct()
                .toList();
    }
}
