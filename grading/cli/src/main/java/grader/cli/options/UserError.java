package grader.cli.options;

/** Something that the user can put right. It is shown as its one sentence, and the exit status is 2. */
public final class UserError extends RuntimeException {
    public UserError(String sentence) {
        super(sentence);
    }

    public UserError(String sentence, Throwable cause) {
        super(sentence, cause);
    }

    public static void raise(String sentence) {
        throw new UserError(sentence);
    }
}
