package grader.session;

import grader.rubric.Declaration;
import java.lang.invoke.MethodHandles;
import java.lang.reflect.Field;
import java.lang.reflect.InvocationHandler;
import java.lang.reflect.Method;
import java.lang.reflect.Proxy;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** The interface through which an exercise's tests call the student. */
final class View {
    private final Class<?> type;
    private final List<Declaration> declarations;
    private final Map<Method, ViewMethod> methods = new HashMap<>();

    @FunctionalInterface
    interface Caller {
        @Nullable
        Object call(ViewMethod method, @Nullable Object[] arguments);
    }

    View(Class<?> type, List<Declaration> declarations) {
        this.type = type;
        this.declarations = declarations;
    }

    Class<?> type() {
        return type;
    }

    Object implement(Caller caller) {
        var known = new IdentityHashMap<Method, ViewMethod>(4);
        InvocationHandler handler = (proxy, method, given) -> {
            @Nullable Object[] arguments = given == null ? new Object[0] : given;
            ViewMethod called = known.get(method);
            if (called == null) {
                if (method.getDeclaringClass() == Object.class) {
                    return method.invoke(type.getSimpleName(), arguments);
                }
                if (method.isDefault()) {
                    // InvocationHandler.invokeDefault only serves a public interface.
                    return MethodHandles.privateLookupIn(type, MethodHandles.lookup())
                            .unreflectSpecial(method, type)
                            .bindTo(proxy)
                            .invokeWithArguments(arguments);
                }
                called = methods.computeIfAbsent(method, _ -> new ViewMethod(method, declarations));
                known.put(method, called);
            }
            return caller.call(called, arguments);
        };
        return Proxy.newProxyInstance(type.getClassLoader(), new Class<?>[] {type}, handler);
    }

    /** The whole-number constants that the assignment states, by name. */
    Map<String, Integer> constants() {
        var constants = new TreeMap<String, Integer>();
        for (Field field : type.getDeclaredFields()) {
            if (field.getType() == int.class) {
                field.setAccessible(true);
                try {
                    constants.put(field.getName(), field.getInt(null));
                } catch (IllegalAccessException e) {
                    throw new IllegalStateException(e);
                }
            }
        }
        return constants;
    }
}
