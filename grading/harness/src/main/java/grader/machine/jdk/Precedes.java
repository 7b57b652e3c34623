package grader.machine.jdk;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * This static method runs before each of those JDK methods whose first operands it takes: the receiver, if there is one,
 * then the arguments. If it gives a {@code long}, that replaces the {@code long} among them.
 */
@Retention(RetentionPolicy.RUNTIME)
@Target(ElementType.METHOD)
public @interface Precedes {
    Class<?>[] type();

    String[] methods();
}
