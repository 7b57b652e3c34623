package grader.api;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Recognises a known mistake by its behaviour, once its question has failed. The method is static, takes the view and
 * if it wants a {@link Trial}, and answers whether the student's code behaves as that mistake does. The hint is the
 * message {@code hint.ID}.
 *
 * <pre>{@code
 * @Mistake(id = "one-is-prime", question = "isPrime")
 * static boolean oneIsPrime(Primes student) {
 *     return student.isPrime(1) && !student.isPrime(4);
 * }
 * }</pre>
 */
@Retention(RetentionPolicy.RUNTIME)
@Target(ElementType.METHOD)
public @interface Mistake {
    String id();

    String question();

    /** The only checks of the question whose failure it may explain; all if empty. */
    String[] checks() default {};
}
