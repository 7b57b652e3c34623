package grader.kit;

import grader.api.Trial;

/**
 * Counts the calls of one of the student's methods, until the next restart. A program that leaves a job to a method
 * which has its own checks needs few cases for it; one that does the job by itself needs them all.
 *
 * <pre>{@code
 * var reads = new CallCount(trial, Quiz.class, "readAnswer");
 * student.play();
 * if (reads.get() == 0) { ... }
 * }</pre>
 */
public final class CallCount {
    private int calls;

    public CallCount(Trial trial, Class<?> view, String method) {
        trial.watch(view, method, (_, proceed) -> {
            calls++;
            return proceed.get();
        });
    }

    public int get() {
        return calls;
    }
}
