package grader.machine.jdk;

import grader.machine.files.SimFile;
import grader.machine.files.SimFileInputStream;
import grader.machine.files.SimFileOutputStream;
import grader.machine.files.SimFileReader;
import grader.machine.files.SimFileWriter;
import grader.machine.files.SimRandomAccessFile;
import grader.machine.files.SimTempDir;
import grader.machine.threads.SimExecutors;
import grader.machine.threads.SimForkJoinTask;
import grader.machine.threads.SimPool;
import grader.machine.threads.SimRecursiveAction;
import grader.machine.threads.SimRecursiveTask;
import grader.machine.threads.SimThread;
import grader.machine.threads.SimThreadLocal;
import java.util.List;
import java.util.Map;

/** The list of what is simulated, for the rewriter. */
public final class SimulatedJdk {
    /** The classes whose methods are marked {@link Replaces}, {@link Precedes} or {@link Follows}. */
    public static final List<Class<?>> SHIMS = List.of(
            SystemShims.class,
            ConsoleShims.class,
            AddressShims.class,
            FileShims.class,
            ListShims.class,
            SizeShims.class,
            WaitShims.class,
            HashShims.class,
            ThrowableShims.class,
            TimeShims.class,
            ChanceShims.class,
            OrderShims.class,
            WorkShims.class);

    /** JDK classes that another one replaces wherever they are named. A member that the twin lacks is refused. */
    public static final Map<String, Class<?>> TWINS = Map.ofEntries(
            Map.entry("java/lang/Thread", SimThread.class),
            Map.entry("java/lang/ThreadLocal", SimThreadLocal.class),
            Map.entry("java/util/concurrent/Executors", SimExecutors.class),
            Map.entry("java/util/concurrent/ForkJoinPool", SimPool.class),
            Map.entry("java/util/concurrent/ForkJoinTask", SimForkJoinTask.class),
            Map.entry("java/util/concurrent/RecursiveTask", SimRecursiveTask.class),
            Map.entry("java/util/concurrent/RecursiveAction", SimRecursiveAction.class),
            Map.entry("java/lang/Runtime", SimRuntime.class),
            Map.entry("java/lang/Process", SimProcess.class),
            Map.entry("java/lang/ProcessBuilder", SimProcessBuilder.class),
            Map.entry("java/io/FileOutputStream", SimFileOutputStream.class),
            Map.entry("java/io/FileInputStream", SimFileInputStream.class),
            Map.entry("java/io/FileReader", SimFileReader.class),
            Map.entry("java/io/FileWriter", SimFileWriter.class),
            Map.entry("java/io/RandomAccessFile", SimRandomAccessFile.class),
            Map.entry("org/junit/jupiter/api/io/TempDir", SimTempDir.class),
            Map.entry("java/security/SecureRandom", SimSecureRandom.class),
            Map.entry("java/util/SplittableRandom", SimSplittableRandom.class),
            Map.entry("java/util/concurrent/ThreadLocalRandom", SimThreadLocalRandom.class),
            Map.entry("java/util/random/RandomGeneratorFactory", SimGeneratorFactory.class),
            Map.entry("java/util/concurrent/ConcurrentHashMap$KeySetView", SimKeySetView.class),
            Map.entry("javax/swing/UIManager", SimUiManager.class),
            Map.entry("javax/swing/SwingUtilities", SimEventQueue.class),
            Map.entry("java/awt/EventQueue", SimEventQueue.class),
            Map.entry("java/awt/Toolkit", SimToolkit.class),
            Map.entry("java/util/logging/Logger", SimLogger.class));

    /** JDK classes that the JDK's own methods take, so that only {@code new} and {@code extends} get the subclass. */
    public static final Map<String, Class<?>> SUBCLASSES = Map.of(
            "java/util/Random", SimRandom.class,
            "java/util/GregorianCalendar", SimGregorianCalendar.class,
            "java/io/File", SimFile.class,
            "java/text/SimpleDateFormat", SimDateFormat.class,
            "java/util/Hashtable", SteadyHashtable.class,
            "java/util/IdentityHashMap", SteadyIdentityMap.class,
            "java/util/concurrent/ConcurrentHashMap", SteadyConcurrentMap.class,
            "java/util/HashMap", SteadyHashMap.class,
            "java/util/HashSet", SteadyHashSet.class);

    /** Methods that would start threads, and those of the same shape that do not. */
    public static final Map<String, String> SEQUENTIAL = Map.of(
            "parallel", "sequential",
            "parallelStream", "stream",
            "parallelMultiply", "multiply",
            "parallelSort", "sort",
            "parallelSetAll", "setAll");

    private SimulatedJdk() {}
}
