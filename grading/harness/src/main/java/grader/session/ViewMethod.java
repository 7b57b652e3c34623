package grader.session;

import grader.api.Budget;
import grader.api.Changes;
import grader.api.Constructor;
import grader.api.Exercise;
import grader.api.Fresh;
import grader.api.Instance;
import grader.rewrite.Target;
import grader.rubric.Declaration;
import java.lang.reflect.Method;
import java.lang.reflect.Parameter;
import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import org.objectweb.asm.Type;

/** A method of a view: what it lets the student's method do with its arguments. Calls are many, so all is read once. */
public final class ViewMethod {
    private final Method method;
    private final Declaration declaration;
    private final int index;
    private final String[] names;
    private final boolean[] changes;
    private final boolean[] mutable;
    private final boolean[] tables;
    private final int[] rowArguments;
    private final boolean fresh;
    private final int millions;

    ViewMethod(Method method, List<Declaration> declarations) {
        this.method = method;
        index = declarations.stream().map(Declaration::target).toList().indexOf(targetOf(method));
        declaration = declarations.get(index);
        Parameter[] parameters = method.getParameters();
        names = Arrays.stream(parameters).map(Parameter::getName).toArray(String[]::new);
        changes = new boolean[parameters.length];
        mutable = new boolean[parameters.length];
        tables = new boolean[parameters.length];
        rowArguments = new int[parameters.length];
        for (int i = 0; i < parameters.length; i++) {
            Changes allowed = parameters[i].getAnnotation(Changes.class);
            changes[i] = allowed != null;
            Class<?> type = parameters[i].getType();
            mutable[i] = type.isArray() || type == List.class;
            tables[i] = type.isArray() && type.getComponentType().isArray();
            rowArguments[i] = allowed == null ? -1 : List.of(names).indexOf(allowed.onlyRow());
        }
        fresh = method.isAnnotationPresent(Fresh.class);
        Budget budget = method.getAnnotation(Budget.class);
        millions = budget == null ? 1 : budget.millions();
    }

    /** The student's method that an abstract method of a view stands for. */
    public static Target targetOf(Method method) {
        String owner = method.getDeclaringClass()
                .getAnnotation(Exercise.class)
                .className()
                .replace('.', '/');
        Function<Class<?>, Type> typeOf =
                type -> type == Instance.class ? Type.getObjectType(owner) : Type.getType(type);
        Type[] parameters =
                Arrays.stream(method.getParameterTypes()).map(typeOf).toArray(Type[]::new);
        if (method.isAnnotationPresent(Constructor.class)) {
            return new Target(
                    owner, "<init>", Type.getMethodDescriptor(Type.VOID_TYPE, parameters), Target.Kind.CONSTRUCTOR);
        }
        boolean hasReceiver = parameters.length > 0 && method.getParameterTypes()[0] == Instance.class;
        return new Target(
                owner,
                method.getName(),
                Type.getMethodDescriptor(
                        typeOf.apply(method.getReturnType()),
                        Arrays.copyOfRange(parameters, hasReceiver ? 1 : 0, parameters.length)),
                hasReceiver ? Target.Kind.INSTANCE : Target.Kind.STATIC);
    }

    Declaration declaration() {
        return declaration;
    }

    /** Its rank among the machine's targets. */
    int index() {
        return index;
    }

    Target.Kind kind() {
        return declaration.target().kind();
    }

    /** Whether that argument is an array or a list. */
    boolean isMutable(int argument) {
        return mutable[argument];
    }

    boolean isTable(int argument) {
        return tables[argument];
    }

    boolean mayChange(int argument) {
        return changes[argument];
    }

    /** The argument that numbers the only row of that one which may change, or -1. */
    int rowArgument(int argument) {
        return rowArguments[argument];
    }

    /** Whether that argument is an object of the test's, such as a window, which has no value to show. */
    boolean takesDevice(int argument) {
        Class<?> type = method.getParameterTypes()[argument];
        return type.isInterface() && type != Instance.class && type != List.class;
    }

    Class<?> resultType() {
        return method.getReturnType();
    }

    boolean returnsFreshArray() {
        return fresh;
    }

    /** Whether it may end with {@code System.exit}. */
    boolean mayExit() {
        return method.getName().equals("main");
    }

    int millionsOfSteps() {
        return millions;
    }

    String parameterName(int argument) {
        return names[argument];
    }
}
