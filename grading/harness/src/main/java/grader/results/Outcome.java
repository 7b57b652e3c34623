package grader.results;

/** Every way in which a check can fail. The names are stored in results. */
public enum Outcome {
    WRONG_ANSWER,
    /** The method is still as the skeleton gave it, or waits for one that is. */
    NOT_WRITTEN,
    MISSING_FILE,
    /** The method is absent, or its declaration is not the one asked for. */
    WRONG_DECLARATION,
    DOES_NOT_COMPILE,
    COMPILER_WARNING,
    EXCEPTION,
    OUT_OF_STEPS,
    ENDLESS_RECURSION,
    TOO_MUCH_OUTPUT,
    OUT_OF_INPUT,
    TOO_MUCH_MEMORY,
    /** Time or memory ran out inside the JDK. The two race, so they are one outcome, without a line. */
    EXHAUSTED,
    EXITED,
    REFUSED_CALL,
    /** A hidden test failed; how is not told. */
    HIDDEN,
    /** Not graded, through no fault of the code. A flag tells the instructor why. */
    NOT_GRADED
}
