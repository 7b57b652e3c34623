package grader.machine.jdk;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/** The result of these JDK methods, if it is of the type that this static method takes, goes through it first. */
@Retention(RetentionPolicy.RUNTIME)
@Target(ElementType.METHOD)
public @interface Follows {
    Class<?>[] type();

    String[] methods();
}
