package grader.rubric;

import java.lang.reflect.Method;
import java.util.Arrays;
import java.util.Optional;
import org.objectweb.asm.Type;

/** A static method among a lab's tests. */
public record MethodRef(String className, String name, String descriptor) {
    public static MethodRef of(Method method) {
        return new MethodRef(method.getDeclaringClass().getName(), method.getName(), Type.getMethodDescriptor(method));
    }

    /** None if it no longer compiles against the submission that this loader holds. */
    public Optional<Method> in(ClassLoader loader) {
        try {
            return Arrays.stream(Class.forName(className, false, loader).getDeclaredMethods())
                    .filter(method -> method.getName().equals(name)
                            && Type.getMethodDescriptor(method).equals(descriptor))
                    .peek(method -> method.setAccessible(true))
                    .findFirst();
        } catch (ClassNotFoundException _) {
            return Optional.empty();
        }
    }
}
