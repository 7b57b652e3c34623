package grader.api;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * The array or list that a method of a view may change, as in {@code void fill(@Changes int[] row)}. Changing any
 * other argument fails the check.
 */
@Retention(RetentionPolicy.RUNTIME)
@Target(ElementType.PARAMETER)
public @interface Changes {
    /** The parameter that numbers the only row that may change; all may if empty. */
    String onlyRow() default "";
}
