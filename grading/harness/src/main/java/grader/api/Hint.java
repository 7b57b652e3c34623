package grader.api;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Advice that a student reads when this test fails on a wrong answer or an exception, as in
 * {@code @Hint("A full shelf is left unchanged.")}. For advice on one known mistake, see {@link Mistake}.
 */
@Retention(RetentionPolicy.RUNTIME)
@Target(ElementType.METHOD)
public @interface Hint {
    /** The text, or the key of a message of the lab. */
    String value();
}
