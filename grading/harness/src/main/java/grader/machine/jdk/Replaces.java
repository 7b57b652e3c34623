package grader.machine.jdk;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Student code calls this static method instead of the JDK member that has its name. It takes the receiver first, if
 * there is one; without parameters, it may also stand for a static field.
 */
@Retention(RetentionPolicy.RUNTIME)
@Target(ElementType.METHOD)
public @interface Replaces {
    Class<?>[] value();

    /** The name of the member, where two shims would otherwise have the same declaration. */
    String name() default "";
}
