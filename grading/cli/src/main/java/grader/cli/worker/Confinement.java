package grader.cli.worker;

import static java.lang.foreign.ValueLayout.JAVA_INT;

import grader.cli.worker.Landlock.Access;
import grader.cli.worker.Landlock.Rule;
import java.io.IOException;
import java.lang.foreign.Arena;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.stream.Stream;

/**
 * Starts a JVM that the kernel keeps from every other file, process and connection.
 *
 * <p>Linux restricts a thread and what it starts, so a thread is spent on each start. The JDK's own thread that waits
 * for the process may inherit the restrictions, and pass them to any that it starts: so never use {@code onExit}.
 */
final class Confinement {
    private static final List<String> SYSTEM_LIBRARIES = List.of("/lib", "/lib64", "/usr/lib", "/usr/lib64");
    private static final List<String> SYSTEM_FACTS = List.of(
            "/etc/ld.so.cache",
            "/dev/random",
            "/dev/urandom",
            "/proc/cpuinfo",
            "/proc/meminfo",
            "/proc/stat",
            "/sys/devices/system/cpu",
            "/sys/kernel/mm");

    private static final long PR_SET_DUMPABLE = 4;
    private static final long PR_SET_NO_NEW_PRIVS = 38;
    private static final int CAPABILITIES_VERSION = 0x20080522;
    private static final int CAP_DAC_OVERRIDE = 1 << 1;

    private Confinement() {}

    static boolean isOffered() {
        return SystemCall.areKnownHere() && Landlock.version() >= 1;
    }

    /**
     * Where the system offers no confinement, this is a plain start. The process cannot be ended through its own
     * {@code destroy}, as the thread that made it could not look it up: use {@link ProcessHandle#of}.
     */
    static Process start(ProcessBuilder builder, List<Path> readable, List<Path> writable) throws IOException {
        if (!isOffered()) {
            return builder.start();
        }
        List<Rule> rules = neededByAJvm();
        readable.forEach(path -> rules.add(new Rule(path, Access.READ)));
        writable.forEach(path -> rules.add(new Rule(path, Access.WRITE)));
        // The JDK reads /proc once, on first use of this class.
        ProcessHandle.current();
        // Landlock would let the worker look into the waiting thread, and through it into this whole process.
        SystemCall.PROCESS_CONTROL.require(PR_SET_DUMPABLE, 0);
        var started = new CompletableFuture<Process>();
        Thread.ofPlatform().name("worker start").start(() -> {
            try {
                restrictThisThread(rules);
                started.complete(builder.start());
            } catch (Throwable failure) {
                started.completeExceptionally(failure);
            }
        });
        try {
            return started.join();
        } catch (CompletionException e) {
            throw new IOException(e.getCause());
        }
    }

    private static void restrictThisThread(List<Rule> rules) throws IOException {
        try (Arena arena = Arena.ofConfined()) {
            SystemCall.PROCESS_CONTROL.require(PR_SET_NO_NEW_PRIVS, 1);
            Landlock.restrictThisThread(rules, arena);
            // Root, as in most CI containers, keeps one privilege: to open the allowed files whoever owns them.
            if (!keepOnly(CAP_DAC_OVERRIDE, arena)) {
                keepOnly(0, arena);
            }
            Seccomp.restrictThisThread(arena);
        }
    }

    private static boolean keepOnly(int capabilities, Arena arena) {
        var header = arena.allocateFrom(JAVA_INT, CAPABILITIES_VERSION, 0);
        var sets = arena.allocateFrom(JAVA_INT, capabilities, capabilities, 0, 0, 0, 0);
        return SystemCall.SET_CAPABILITIES.attempt(header.address(), sets.address()) == 0;
    }

    private static List<Rule> neededByAJvm() throws IOException {
        var rules = new ArrayList<Rule>();
        Path jdk = Path.of(System.getProperty("java.home"));
        rules.add(new Rule(jdk, Access.RUN));
        // Distributions keep a JDK's settings under /etc, behind links.
        try (Stream<Path> links = Files.find(jdk, 5, (_, facts) -> facts.isSymbolicLink())) {
            links.forEach(link -> rules.add(new Rule(link, Access.READ)));
        }
        SYSTEM_LIBRARIES.forEach(folder -> rules.add(new Rule(Path.of(folder), Access.RUN)));
        loadedLibraries().forEach(library -> rules.add(new Rule(library, Access.RUN)));
        SYSTEM_FACTS.forEach(path -> rules.add(new Rule(Path.of(path), Access.READ)));
        rules.add(new Rule(Path.of("/dev/null"), Access.WRITE));
        // To close the descriptors that it inherits, a new process lists them. It can read no file there.
        rules.add(new Rule(Path.of("/proc"), Access.LIST_ONLY));
        return rules;
    }

    /** Nix, Homebrew and conda keep the C library and its kin elsewhere. A worker needs those that this JVM did. */
    private static List<Path> loadedLibraries() throws IOException {
        return new String(Files.readAllBytes(Path.of("/proc/self/maps")), StandardCharsets.UTF_8)
                .lines()
                .filter(line -> line.contains(" r-xp ") && line.contains(" /"))
                .map(line -> Path.of(line.substring(line.indexOf('/'))))
                .toList();
    }
}
