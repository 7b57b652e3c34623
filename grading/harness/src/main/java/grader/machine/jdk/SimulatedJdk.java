package grader.machine.jdk;

import java.util.List;
import java.util.Map;

/** The list of what is simulated, for the rewriter. */
public final class SimulatedJdk {
    /** The classes whose methods are marked {@link Replaces} or {@link Follows}. */
    public static final List<Class<?>> SHIMS =
            List.of(SystemShims.class, TimeShims.class, ChanceShims.class, OrderShims.class);

    /** JDK classes that another one replaces wherever they are named. A member that the twin lacks is refused. */
    public static final Map<String, Class<?>> TWINS = Map.of(
            "java/lang/Thread", SimThread.class,
            "java/lang/Runtime", SimRuntime.class,
            "java/lang/Process", SimProcess.class,
            "java/lang/ProcessBuilder", SimProcessBuilder.class,
            "java/io/FileOutputStream", SimFileOutputStream.class,
            "java/security/SecureRandom", SimSecureRandom.class,
            "java/util/SplittableRandom", SimSplittableRandom.class,
            "java/util/concurrent/ThreadLocalRandom", SimThreadLocalRandom.class,
            "java/util/random/RandomGeneratorFactory", SimGeneratorFactory.class,
            "java/util/logging/Logger", SimLogger.class);

    /** JDK classes that the JDK's own methods take, so that only {@code new} and {@code extends} get the subclass. */
    public static final Map<String, Class<?>> SUBCLASSES = Map.of(
            "java/util/Random", SimRandom.class,
            "java/util/HashMap", SteadyHashMap.class,
            "java/util/HashSet", SteadyHashSet.class);

    /** Methods that would start threads, and those of the same shape that do not. */
    public static final Map<String, String> SEQUENTIAL = Map.of(
            "parallel", "sequential",
            "parallelStream", "stream",
            "parallelSort", "sort",
            "parallelSetAll", "setAll");

    private SimulatedJdk() {}
}
