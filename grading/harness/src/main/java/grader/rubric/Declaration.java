package grader.rubric;

import static java.util.stream.Collectors.joining;

import grader.api.Budget;
import grader.api.Changes;
import grader.api.Constructor;
import grader.api.Exercise;
import grader.api.Fresh;
import grader.api.Instance;
import grader.api.StandIn;
import java.lang.reflect.Method;
import java.lang.reflect.Parameter;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Type;

/** A method or constructor that students write, as the exercise's view declares it. */
public final class Declaration {
    /** How it is called. */
    public enum Kind {
        STATIC,
        INSTANCE,
        CONSTRUCTOR
    }

    private final int index;
    private final Method method;
    private final Exercise exercise;
    private final @Nullable Method standIn;
    private final Kind kind;
    private final boolean[] changes;
    private final boolean[] mutable;
    private final boolean[] tables;
    private final int[] rowArguments;
    private final String[] parameterNames;
    private final String questionKey;
    private final String className;

    private final boolean fresh;
    private final int millions;
    private final String descriptor;

    Declaration(int index, Method method, @Nullable Method standIn) {
        this.index = index;
        this.method = method;
        this.standIn = standIn;
        exercise = method.getDeclaringClass().getAnnotation(Exercise.class);
        className = exercise.className();

        Parameter[] parameters = method.getParameters();
        if (method.isAnnotationPresent(Constructor.class)) {
            kind = Kind.CONSTRUCTOR;
        } else {
            kind = parameters.length > 0 && parameters[0].getType() == Instance.class ? Kind.INSTANCE : Kind.STATIC;
        }
        parameterNames = Arrays.stream(parameters).map(Parameter::getName).toArray(String[]::new);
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
            rowArguments[i] = allowed == null ? -1 : List.of(parameterNames).indexOf(allowed.onlyRow());
        }
        questionKey = exercise.id() + "/" + method.getName();
        fresh = method.isAnnotationPresent(Fresh.class);
        Budget budget = method.getAnnotation(Budget.class);
        millions = budget == null ? 1 : budget.millions();
        descriptor = Type.getMethodDescriptor(
                kind == Kind.CONSTRUCTOR ? Type.VOID_TYPE : typeOf(method.getReturnType()),
                parameters().map(parameter -> typeOf(parameter.getType())).toArray(Type[]::new));
    }

    /** Its rank in the whole lab, which is the order of stand-ins. */
    public int index() {
        return index;
    }

    public Method viewMethod() {
        return method;
    }

    /** Its name in the view, which is also that of its question if it has one. */
    public String name() {
        return method.getName();
    }

    public String questionKey() {
        return questionKey;
    }

    public String className() {
        return className;
    }

    /** Its name in the student's source. */
    public String sourceName() {
        return kind == Kind.CONSTRUCTOR ? simpleClassName() : name();
    }

    public Kind kind() {
        return kind;
    }

    public String descriptor() {
        return descriptor;
    }

    /** Whether that argument is an array or a list. */
    public boolean isMutable(int argument) {
        return mutable[argument];
    }

    public boolean isTable(int argument) {
        return tables[argument];
    }

    public boolean mayChange(int argument) {
        return changes[argument];
    }

    /** The argument that numbers the only row of that one which may change, or -1. */
    public int rowArgument(int argument) {
        return rowArguments[argument];
    }

    /** Whether that argument is an object of the check's, such as a window, which has no value to show. */
    public boolean takesDevice(int argument) {
        Class<?> type = method.getParameterTypes()[argument];
        return type.isInterface() && type != Instance.class;
    }

    public Class<?> resultType() {
        return method.getReturnType();
    }

    public boolean returnsFreshArray() {
        return fresh;
    }

    /** Whether it may end with {@code System.exit}. */
    public boolean mayExit() {
        return name().equals("main");
    }

    public int millionsOfSteps() {
        return millions;
    }

    public String parameterName(int argument) {
        return parameterNames[argument];
    }

    /** Its stand-in, if it has one that serves that question. */
    public Optional<Method> standInFor(String question) {
        return Optional.ofNullable(standIn).filter(candidate -> {
            List<String> served = List.of(candidate.getAnnotation(StandIn.class).onlyFor());
            return served.isEmpty() || served.contains(question);
        });
    }

    /** The declaration as students read it. */
    public String header() {
        return header(type -> type.replaceAll("\\b[a-z]\\w*\\.", ""));
    }

    /** The declaration as it compiles without any import. */
    public String qualifiedHeader() {
        return header(type -> type);
    }

    private String header(UnaryOperator<String> shorten) {
        Function<java.lang.reflect.Type, String> name =
                type -> type == Instance.class ? simpleClassName() : shorten.apply(type.getTypeName());
        String start = switch (kind) {
            case STATIC -> "static " + name.apply(method.getGenericReturnType()) + " ";
            case INSTANCE -> name.apply(method.getGenericReturnType()) + " ";
            case CONSTRUCTOR -> "";
        };
        return parameters()
                .map(parameter -> name.apply(parameter.getParameterizedType()) + " " + parameter.getName())
                .collect(joining(", ", start + sourceName() + "(", ")"));
    }

    private Stream<Parameter> parameters() {
        return Arrays.stream(method.getParameters()).skip(kind == Kind.INSTANCE ? 1 : 0);
    }

    private Type typeOf(Class<?> type) {
        return type == Instance.class ? Type.getObjectType(className().replace('.', '/')) : Type.getType(type);
    }

    private String simpleClassName() {
        return className().substring(className().lastIndexOf('.') + 1);
    }
}
