package grader.api;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Marks the typed view of an exercise: an interface, in a package of its own under {@code checks}, whose methods are
 * those that students write and whose constants are those that the assignment states. Methods are static, but for
 * those that take an {@link Instance} first, or are a {@link Constructor}.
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
    String id();

    /** The class that students write, with its package. */
    String className();

    /** Its rank in reports. */
    int order();

    /** In the order of reports. They are graded in that order too, and a stand-in only serves later questions. */
    String[] questions();

    /** Questions to grade before the others, in this order, because earlier methods may call them. */
    String[] first() default {};

    /** The views of the earlier exercises whose methods this one calls. */
    Class<?>[] needs() default {};

    /** Classes given to students. They serve the whole lab, and a submitted copy is ignored. */
    Class<?>[] given() default {};

    /** The points of the question {@code compilation}, which every exercise ends with. */
    double compilation() default 1;
}
