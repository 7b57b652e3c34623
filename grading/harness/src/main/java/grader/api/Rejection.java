package grader.api;

import org.jspecify.annotations.Nullable;

/** A wrong answer, as in {@code throw trial.wrong("count").comparing(12, found).hint("counted-twice")}. */
public final class Rejection extends Error {
    private @Nullable String expected;
    private @Nullable String actual;
    private @Nullable String hint;

    public Rejection(String sentence) {
        super(sentence, null, false, false);
    }

    public Rejection comparing(Object expectedValue, Object actualValue) {
        expected = expectedValue.toString();
        return showing(actualValue);
    }

    /** What happened, where the rule allows too many answers to show one. */
    public Rejection showing(Object actualValue) {
        actual = actualValue.toString();
        return this;
    }

    /** Names the known mistake that the evidence points to, if any. Its text is the message {@code hint.ID}. */
    public Rejection hint(@Nullable String id) {
        hint = id;
        return this;
    }

    public @Nullable String hint() {
        return hint;
    }

    public @Nullable String expected() {
        return expected;
    }

    public @Nullable String actual() {
        return actual;
    }
}
