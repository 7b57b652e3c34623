package grader.api;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * A right replacement for the student's method of the same name, tried when a later question fails through that
 * method. It is static, and takes the method's parameters, after its receiver if it has one, and after a {@link Trial}
 * if it wants one.
 *
 * <pre>{@code
 * @StandIn(question = "knowsPrimes")
 * static boolean isPrime(int n) {
 *     return BigInteger.valueOf(n).isProbablePrime(30);
 * }
 * }</pre>
 */
@Retention(RetentionPolicy.RUNTIME)
@Target(ElementType.METHOD)
public @interface StandIn {
    /** The question of this exercise that grades the student's method; the one that has its name if empty. */
    String question() default "";

    /** The only questions that it serves; all later ones if empty. */
    String[] onlyFor() default {};
}
