package grader.session;

import grader.rubric.Declaration;
import grader.rubric.ExerciseSpec;
import java.lang.invoke.MethodHandles;
import java.lang.reflect.InvocationHandler;
import java.lang.reflect.Method;
import java.lang.reflect.Proxy;
import java.util.IdentityHashMap;
import org.jspecify.annotations.Nullable;

/** Implements the interface through which checks call the student. */
final class View {
    private View() {}

    @FunctionalInterface
    interface Target {
        @Nullable
        Object call(Declaration declaration, @Nullable Object[] arguments);
    }

    static Object of(ExerciseSpec exercise, Target target) {
        Class<?> view = exercise.view();
        var known = new IdentityHashMap<Method, Declaration>(4);
        InvocationHandler handler = (proxy, method, given) -> {
            @Nullable Object[] arguments = given == null ? new Object[0] : given;
            if (method.isDefault()) {
                // InvocationHandler.invokeDefault only serves a public interface.
                return MethodHandles.privateLookupIn(view, MethodHandles.lookup())
                        .unreflectSpecial(method, view)
                        .bindTo(proxy)
                        .invokeWithArguments(arguments);
            }
            Declaration declaration = known.get(method);
            if (declaration == null) {
                declaration = exercise.declarationOf(method);
                known.put(method, declaration);
            }
            return target.call(declaration, arguments);
        };
        return Proxy.newProxyInstance(view.getClassLoader(), new Class<?>[] {view}, handler);
    }
}
