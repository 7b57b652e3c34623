package grader.cli.worker;

import static java.lang.foreign.ValueLayout.JAVA_LONG;

import java.io.IOException;
import java.lang.foreign.FunctionDescriptor;
import java.lang.foreign.Linker;
import java.lang.invoke.MethodHandle;
import java.util.Arrays;

/** The calls to Linux that confine a process, by their numbers on x86-64 and on ARM64. */
enum SystemCall {
    OPEN_AT(257, 56),
    CLOSE(3, 57),
    PROCESS_CONTROL(157, 167),
    SET_CAPABILITIES(126, 91),
    LANDLOCK_CREATE_RULESET(444, 444),
    LANDLOCK_ADD_RULE(445, 445),
    LANDLOCK_RESTRICT_SELF(446, 446);

    static final boolean ON_ARM = "aarch64".equals(System.getProperty("os.arch"));

    private final int onIntel;
    private final int onArm;

    SystemCall(int onIntel, int onArm) {
        this.onIntel = onIntel;
        this.onArm = onArm;
    }

    static boolean areKnownHere() {
        return "Linux".equals(System.getProperty("os.name"))
                && (ON_ARM || "amd64".equals(System.getProperty("os.arch")));
    }

    /** Returns a negative number if the call failed. */
    long attempt(long... arguments) {
        long[] all = Arrays.copyOf(arguments, 5);
        try {
            return (long)
                    Libc.SYSCALL.invokeExact((long) (ON_ARM ? onArm : onIntel), all[0], all[1], all[2], all[3], all[4]);
        } catch (Throwable impossible) {
            throw new IllegalStateException(impossible);
        }
    }

    long require(long... arguments) throws IOException {
        long result = attempt(arguments);
        if (result < 0) {
            throw new IOException("Linux refused to confine a worker: " + this);
        }
        return result;
    }

    /** Linked at first use. One handle serves every call, as making one is the slow part. */
    private static final class Libc {
        @SuppressWarnings("restricted")
        static final MethodHandle SYSCALL = Linker.nativeLinker()
                .downcallHandle(
                        Linker.nativeLinker().defaultLookup().findOrThrow("syscall"),
                        FunctionDescriptor.of(
                                JAVA_LONG, JAVA_LONG, JAVA_LONG, JAVA_LONG, JAVA_LONG, JAVA_LONG, JAVA_LONG),
                        Linker.Option.firstVariadicArg(1));
    }
}
