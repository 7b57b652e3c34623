package grader.session;

import static java.util.Objects.requireNonNull;

import grader.machine.Stop;
import grader.results.Outcome;
import grader.rewrite.Image;
import grader.rubric.Declaration;
import java.lang.reflect.Executable;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Type;

/** The student's classes in one loader, and the way into them. */
final class Classes {
    private final ClassLoader loader;
    private final @Nullable Executable[] found;
    private final Map<String, Optional<Method>> initialisers = new HashMap<>();

    Classes(ClassLoader loader, int declarations) {
        this.loader = loader;
        found = new Executable[declarations];
    }

    /** Runs the static initialiser of a class, unless this run of the program already has. */
    void initialise(String className) throws Throwable {
        Class<?> type = Class.forName(className, true, loader);
        Optional<Method> ready = initialisers.computeIfAbsent(
                className,
                name -> Arrays.stream(type.getMethods())
                        .filter(method -> method.getName().equals(Image.READY))
                        .peek(method -> method.setAccessible(true))
                        .findFirst());
        if (ready.isPresent()) {
            invoke(ready.get(), Declaration.Kind.STATIC, new Object[0]);
        }
    }

    /** Throws whatever the student's code does. */
    @Nullable
    Object invoke(Declaration declaration, @Nullable Object[] arguments) throws Throwable {
        Executable target = found[declaration.index()];
        if (target == null) {
            target = find(declaration);
            target.setAccessible(true);
            found[declaration.index()] = target;
        }
        return invoke(target, declaration.kind(), arguments);
    }

    private static @Nullable Object invoke(Executable target, Declaration.Kind kind, @Nullable Object[] arguments)
            throws Throwable {
        try {
            return switch (kind) {
                case STATIC -> ((Method) target).invoke(null, arguments);
                case INSTANCE ->
                    ((Method) target).invoke(arguments[0], Arrays.copyOfRange(arguments, 1, arguments.length));
                case CONSTRUCTOR -> ((java.lang.reflect.Constructor<?>) target).newInstance(arguments);
            };
        } catch (InvocationTargetException wrapped) {
            throw requireNonNull(wrapped.getCause());
        }
    }

    private Executable find(Declaration declaration) throws ClassNotFoundException {
        Class<?> type = Class.forName(declaration.className(), false, loader);
        if (declaration.kind() == Declaration.Kind.CONSTRUCTOR) {
            for (java.lang.reflect.Constructor<?> constructor : type.getDeclaredConstructors()) {
                if (Type.getConstructorDescriptor(constructor).equals(declaration.descriptor())) {
                    return constructor;
                }
            }
        }
        for (Class<?> owner = type; owner != null; owner = owner.getSuperclass()) {
            for (Method method : owner.getDeclaredMethods()) {
                if (method.getName().equals(declaration.name())
                        && Type.getMethodDescriptor(method).equals(declaration.descriptor())) {
                    return method;
                }
            }
        }
        throw new Stop(Outcome.WRONG_DECLARATION, declaration.sourceName(), List.of());
    }
}
