package grader.api;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Recognises a known mistake by its behaviour, once its question has failed. The method is static, and answers whether
 * the student's code behaves as that mistake does. It may take a {@link Trial}, and the view if the exercise has one.
 *
 * <pre>{@code
 * @Mistake(id = "one-is-prime", question = "isPrime", hint = "A prime has exactly two divisors. How many has 1?")
 * static boolean oneIsPrime() {
 *     return Primes.isPrime(1) && !Primes.isPrime(4);
 * }
 * }</pre>
 */
@Retention(RetentionPolicy.RUNTIME)
@Target(ElementType.METHOD)
public @interface Mistake {
    /** Stored in results. */
    String id();

    String question();

    /** The message {@code hint.ID} if empty. */
    String hint() default "";

    /** The only checks of the question whose failure it may explain; all if empty. */
    String[] checks() default {};
}
