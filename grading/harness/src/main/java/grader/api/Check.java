package grader.api;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Gives a test other points than 1, or makes it one of several checks of a question. It earns its points when all its
 * invocations pass. The test, and its factory of cases, may then take a seeded {@link java.util.Random}.
 *
 * <pre>{@code
 * @Check(question = "isPrime", points = 2)
 * @ParameterizedTest
 * @ValueSource(ints = {4, 9, 25})
 * void refusesSquares(int square) {
 *     assertFalse(Primes.isPrime(square));
 * }
 * }</pre>
 */
@Retention(RetentionPolicy.RUNTIME)
@Target(ElementType.METHOD)
public @interface Check {
    /** The id of its question; the name of the test if empty. */
    String question() default "";

    double points() default 1;

    /** Earlier questions that are named after an enum of the student's, through which it may fail. */
    String[] after() default {};
}
