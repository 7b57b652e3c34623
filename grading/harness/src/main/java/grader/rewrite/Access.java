package grader.rewrite;

import java.util.List;
import java.util.Set;
import java.util.function.Predicate;

/**
 * What some code may use beyond the allow-list. Chance, the clock, the console and files stay simulated.
 *
 * @param allows the classes, by internal name, of which no member is refused
 * @param keepsReal the classes that their simulated twins do not replace
 */
public record Access(Predicate<String> allows, Predicate<String> keepsReal) {
    private static final String THREAD = "java/lang/Thread";
    private static final String EXECUTORS = "java/util/concurrent/Executors";
    private static final Set<String> REAL_IN_TESTS =
            Set.of("java/lang/ThreadLocal", "java/lang/Runtime", "java/util/logging/Logger", EXECUTORS);

    /** The other twins keep chance and files simulated, whatever a lab allows. */
    private static final Set<String> REAL_IF_ALLOWED = Set.of(
            THREAD,
            EXECUTORS,
            "java/lang/ThreadLocal",
            "java/lang/Runtime",
            "java/lang/Process",
            "java/lang/ProcessBuilder",
            "java/util/logging/Logger",
            "java/awt/Toolkit",
            "java/awt/EventQueue",
            "javax/swing/SwingUtilities",
            "javax/swing/UIManager");

    /**
     * That of students.
     *
     * @param allowed the classes that the lab allows, as {@code java.net.URI} or {@code java.awt.*}
     * @param inLibrary whether a class is in a library that the lab gives them
     */
    public static Access ofStudents(List<String> allowed, Predicate<String> inLibrary) {
        List<String> names =
                allowed.stream().map(name -> name.replace('.', '/')).toList();
        Predicate<String> named = type -> names.stream().anyMatch(name -> covers(name, type));
        return new Access(named.or(inLibrary), named.and(REAL_IF_ALLOWED::contains));
    }

    /** Tests are trusted. They have real threads, unless they may exchange one with the student, whose threads are simulated. */
    Access forTests(boolean studentSharesThreads) {
        return new Access(
                _ -> true,
                keepsReal.or(REAL_IN_TESTS::contains).or(type -> type.equals(THREAD) && !studentSharesThreads));
    }

    private static boolean covers(String name, String type) {
        return name.endsWith("/*")
                ? type.startsWith(name.substring(0, name.length() - 1))
                : type.equals(name) || type.startsWith(name + '$');
    }
}
