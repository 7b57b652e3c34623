package grader.api;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * On a test class, gives its exercise an id, a rank or a point for compiling. Classes with one id are one exercise.
 *
 * <p>On an interface, with a {@link #className}, marks a view: the methods that students write, and the constants that
 * the assignment states. The tests of its package take it as a parameter, and call the student through it. Methods are
 * static, but for those that take an {@link Instance} first, or are a {@link Constructor}.
 *
 * <pre>{@code
 * @Exercise(id = "primes", className = "lab.Primes", order = 1, questions = {"isPrime"})
 * interface Primes {
 *     boolean isPrime(int n);
 * }
 * }</pre>
 */
@Retention(RetentionPolicy.RUNTIME)
@Target(ElementType.TYPE)
public @interface Exercise {
    /** The simple name of the class if empty. */
    String id() default "";

    /** For a view: the class that students write, with its package. */
    String className() default "";

    /** Its rank in reports. Exercises of one rank go by their ids. */
    int order() default Integer.MAX_VALUE;

    /** Its questions in the order of reports, if not that of the source. A stand-in only serves later questions. */
    String[] questions() default {};

    /** Questions to grade before the others, in this order, because earlier methods may call them. */
    String[] first() default {};

    /** The views of the earlier exercises whose methods this one calls. */
    Class<?>[] needs() default {};

    /** Classes that the exercise counts on students being given: the lab is refused unless they are in tests/given. */
    Class<?>[] given() default {};

    /** The points of a last question, {@code compilation}: by default 1 for a view, and none for a test class. */
    double compilation() default Double.NaN;
}
