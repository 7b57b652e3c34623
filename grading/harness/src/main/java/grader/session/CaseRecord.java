package grader.session;

import static java.util.Objects.requireNonNull;

import java.util.Arrays;
import java.util.List;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * What it takes to run an invocation of a test again, on another copy of the program.
 *
 * @param arguments those of a parameterized test, as {@link #keep} gives them
 */
record CaseRecord(long luck, List<@Nullable Object> arguments, boolean passed) {
    /** Stands for an argument that only JUnit can make again. */
    private static final Object LOST = new Object();

    /** Classes of the JDK whose methods never call the student's. */
    private static final Pattern VALUE = Pattern.compile(
            "java\\.(lang\\.(String|Boolean|Character|Byte|Short|Integer|Long|Float|Double)|(math|time)\\.\\w+)");

    private static final Pattern PLAIN_LIST =
            Pattern.compile("java\\.util\\.(ArrayList|Arrays\\$ArrayList|ImmutableCollections\\$List\\w+)");

    private static final int DEEPEST = 4;

    private record EnumConstant(String className, int ordinal) {}

    /** A copy of a plain test's argument that holds nothing of the student's, made without running any of their code. */
    static @Nullable Object keep(@Nullable Object argument) {
        if (argument instanceof Enum<?> constant) {
            return new EnumConstant(constant.getDeclaringClass().getName(), constant.ordinal());
        }
        return isData(argument, 0) ? CaseCopier.copy(argument) : LOST;
    }

    /** A new copy of an argument, for the classes of that loader. */
    static @Nullable Object restore(@Nullable Object kept, ClassLoader loader) throws ClassNotFoundException {
        return kept instanceof EnumConstant(String className, int ordinal)
                ? requireNonNull(Class.forName(className, false, loader).getEnumConstants())[ordinal]
                : CaseCopier.copy(kept);
    }

    boolean hasLost(int argument) {
        return argument >= arguments.size() || arguments.get(argument) == LOST;
    }

    private static boolean isData(@Nullable Object value, int depth) {
        if (value == null || value instanceof String || value instanceof Integer) {
            return true;
        }
        Class<?> type = value.getClass();
        if (depth == DEEPEST || type.getClassLoader() != null) {
            return false;
        }
        if (value instanceof Object[] elements) {
            return Arrays.stream(elements).allMatch(element -> isData(element, depth + 1));
        }
        if (value instanceof List<?> list && PLAIN_LIST.matcher(type.getName()).matches()) {
            return list.stream().allMatch(element -> isData(element, depth + 1));
        }
        return type.isArray() || VALUE.matcher(type.getName()).matches();
    }
}
