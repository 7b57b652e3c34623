package grader.api;

import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** A check's hold on the simulated machine, and its way to explain a failure. */
public interface Trial {
    /** A message of the exercise, in the student's language. */
    String text(String key, Object... arguments);

    /** Draws the input of the calls that follow, should one fail. By default, a report shows the last call. */
    void given(Supplier<String> picture);

    /**
     * Fails the check, whatever student code catches afterwards: {@code throw trial.wrong("sum.negative", n)}. The
     * message is one sentence.
     */
    Rejection wrong(String key, Object... arguments);

    /** Stops a program that waits for more than a check's own input device has to give. */
    Error outOfInput();

    Terminal terminal();

    /** Starts the student's program afresh. Chance and the time of day are the same for the same {@code run}. */
    void restart(int run);

    /** Runs {@code code} with other luck, and leaves the program's own as it was. */
    void withOtherLuck(long luck, Runnable code);

    /** A number below {@code bound} out of the program's own luck, for a stand-in. */
    int draw(int bound);

    /** What the program did to the seeds of its generators. */
    Seeding seeding();

    /** Passes each call of a student's static method to {@code watcher}, until the next restart. */
    void watch(Class<?> view, String method, Watcher watcher);

    /** Whether that method of the exercise is replaced by its {@link StandIn} in this attempt. */
    boolean standsIn(String method);

    /** The constants of an enum nested in the student's class, in order. */
    List<String> enumConstants(String name);

    /** The simple name of the exception that a call of the view throws, if any. */
    Optional<String> thrownBy(Runnable call);

    /** The keyboard or pipe of the student's program, and its screen. */
    interface Terminal {
        /** Lines that the keyboard will give, one for each read. */
        void type(List<String> lines);

        /** All of standard input at once, followed by its end. */
        void pipe(String text);

        /** How many typed lines the program has read since it started. */
        int linesRead();

        /** Takes the next typed line, for a stand-in. */
        String readLine();

        /** Shows text, for a stand-in. */
        void print(String text);

        /** What the last call printed. */
        String printed();

        /** What the last call printed after it had read that many lines, and before it read another. */
        String printedAfter(int lines);

        /** The last call as a player saw it, with what was typed. */
        String transcript();
    }

    /** Sees a call of a student's method, and gives its result. */
    @FunctionalInterface
    interface Watcher {
        /** @param proceed runs the method itself, or its stand-in */
        @Nullable
        Object called(Object[] arguments, Supplier<@Nullable Object> proceed);
    }

    /** Evidence for the two ways of making chance repeat itself. */
    enum Seeding {
        UNSEEDED,
        SEEDED,
        SAME_AT_EACH_CALL,
        CLOCK_AT_EACH_CALL
    }
}
