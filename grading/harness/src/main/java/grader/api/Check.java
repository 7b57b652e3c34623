package grader.api;

import grader.junit.CheckExtension;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;
import java.util.Random;
import org.junit.jupiter.api.extension.ExtendWith;

/**
 * Makes a JUnit test a part of the rubric: it earns its points when all its invocations pass. It may take the
 * exercise's view and a {@link Trial} as parameters, and its case factory may take a seeded {@link Random}. Its title
 * is the message that has its name.
 *
 * <pre>{@code
 * @Check(question = "isPrime", points = 2)
 * @ParameterizedTest
 * @MethodSource("squares")
 * void refusesSquares(int square, Primes student) {
 *     assertThat(student.isPrime(square)).isEqualTo(false);
 * }
 * }</pre>
 */
@Retention(RetentionPolicy.RUNTIME)
@Target(ElementType.METHOD)
@ExtendWith(CheckExtension.class)
public @interface Check {
    String question();

    double points();

    /** Earlier questions that are not methods, such as an enum, to name first if they failed too. */
    String[] after() default {};
}
